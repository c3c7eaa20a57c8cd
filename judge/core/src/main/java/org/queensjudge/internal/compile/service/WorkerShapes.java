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
        return type instanceof Type.Simple simple
                ? new Shape(Shape.Kind.valueOf(simple.scalar().name()), simple.boxed(), List.of())
                : new Shape(
                        type.java().endsWith("]") ? Shape.Kind.ARRAY : Shape.Kind.LIST,
                        true,
                        List.of(of(type.itemType())));
    }
}
