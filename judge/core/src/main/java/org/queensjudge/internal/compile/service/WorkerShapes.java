package org.queensjudge.internal.compile.service;

import java.util.List;
import org.queensjudge.internal.model.problem.Signature;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.worker.Shape;

/** A problem's types as a worker is told them. */
final class WorkerShapes {
    private WorkerShapes() {}

    static List<Shape> of(Signature signature) {
        return signature.parameters().stream()
                .map(parameter -> of(parameter.type()))
                .toList();
    }

    private static Shape of(Type type) {
        Type item = type.item();
        return item == null
                ? new Shape(
                        Shape.Kind.valueOf(type.scalar().name()),
                        Character.isUpperCase(type.name().charAt(0)),
                        List.of())
                : new Shape(type.isArray() ? Shape.Kind.ARRAY : Shape.Kind.LIST, true, List.of(of(item)));
    }
}
