package org.queensjudge.internal.model.problem;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.queensjudge.internal.model.value.Type;

/** A method's name and types. */
public record Signature(String name, List<Parameter> parameters, Type result) {
    public record Parameter(String name, Type type) {}

    @Override
    public String toString() {
        return parameters.stream()
                .map(parameter -> parameter.type().java() + " " + parameter.name())
                .collect(joining(", ", result.java() + " " + name + "(", ")"));
    }
}
