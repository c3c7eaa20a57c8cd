package org.queensjudge.internal.model.value;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A type that a problem can use: a scalar inside any number of lists and arrays.
 *
 * @param name as Java source spells it
 * @param item the type of the items, or null for a scalar
 */
public record Type(String name, Scalar scalar, @Nullable Type item) {
    public static Optional<Type> parse(String source) {
        String name = StringUtils.deleteWhitespace(source);
        if (name.endsWith("[]")) {
            return parse(name.substring(0, name.length() - 2)).map(item -> new Type(name, item.scalar, item));
        }
        if (name.startsWith("List<") && name.endsWith(">")) {
            return parse(name.substring("List<".length(), name.length() - 1))
                    .filter(item -> item.depth() > 0 || Character.isUpperCase(item.name.charAt(0)))
                    .map(item -> new Type(name, item.scalar, item));
        }
        return Scalar.named(name).map(scalar -> new Type(name, scalar, null));
    }

    /** How many lists or arrays surround the scalar. */
    public int depth() {
        return item == null ? 0 : 1 + item.depth();
    }

    public boolean isArray() {
        return name.endsWith("[]");
    }

    @Override
    public String toString() {
        return name;
    }
}
