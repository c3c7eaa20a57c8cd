package org.queensjudge.internal.compile.junit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/**
 * How a method, a constructor or a field is declared, with simple class names.
 *
 * @param modifiers {@code private}, {@code static} or both, each followed by a space
 * @param type a method's result type or a field's type, followed by a space; empty for a constructor
 * @param parameters in parentheses; empty for a field
 * @param exceptions the {@code throws} clause after a space, or an empty string
 */
public record Declaration(String modifiers, String type, String name, String parameters, String exceptions) {
    static final Declaration NONE = new Declaration("", "", "", "", "");

    private static final Pattern PACKAGE = Pattern.compile("\\b(\\p{Ll}[\\p{L}\\p{N}_]*\\.)+(?=\\p{L})");

    static Declaration of(Element member) {
        String modifiers = Stream.of(Modifier.PRIVATE, Modifier.STATIC)
                .filter(member.getModifiers()::contains)
                .map(modifier -> modifier + " ")
                .collect(joining());
        if (!(member instanceof ExecutableElement method)) {
            return new Declaration(
                    modifiers,
                    simple(member.asType()) + " ",
                    member.getSimpleName().toString(),
                    "",
                    "");
        }
        boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
        return new Declaration(
                modifiers,
                isConstructor ? "" : simple(method.getReturnType()) + " ",
                (isConstructor ? requireNonNull(method.getEnclosingElement()) : method)
                        .getSimpleName()
                        .toString(),
                method.getParameters().stream()
                        .map(parameter -> simple(parameter.asType()))
                        .collect(joining(", ", "(", ")")),
                method.getThrownTypes().isEmpty()
                        ? ""
                        : method.getThrownTypes().stream()
                                .map(Declaration::simple)
                                .collect(joining(", ", " throws ", "")));
    }

    static String simple(TypeMirror type) {
        return PACKAGE.matcher(type.toString()).replaceAll("").replace(",", ", ");
    }

    boolean isField() {
        return parameters.isEmpty();
    }

    boolean isConstructor() {
        return type.isEmpty();
    }

    /** Returns the name and the parameters, as in {@code add(String)}. */
    String brief() {
        return name + parameters;
    }

    /** Returns the whole declaration, with a prefix such as {@code Shelf.} before the name. */
    String whole(String prefix) {
        return modifiers + type + prefix + name + parameters + exceptions;
    }
}
