package org.queensjudge.internal.worker;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.queensjudge.checker.Finding;

/**
 * Copies a result into plain arrays of immutable values, so that no submitted code runs once the clock has stopped.
 * It is on the clock, so it does as little as it can.
 */
final class Snapshot {
    private static final Class<?> IMMUTABLE_LIST = List.of().getClass();
    private static final Class<?> ARRAY_VIEW = Arrays.asList(0, 0).getClass();

    private long room;

    /** Stands for an object that is no number, string, list or array. */
    record Foreign(String className) {}

    static final class TooLarge extends RuntimeException {}

    Snapshot(long limit) {
        room = limit;
    }

    @Nullable
    Object take(@Nullable Object result) {
        spend(Caps.VALUE_SIZE);
        return copy(result instanceof Finding finding ? finding.asList() : result, 0);
    }

    private @Nullable Object copy(@Nullable Object value, int depth) {
        if (value instanceof String text) {
            spend(text.length());
            return text;
        }
        if (value == null || isBoxed(value)) {
            return value;
        }
        @Nullable Object[] items = itemsOf(value);
        if (items == null) {
            return new Foreign(value.getClass().getName());
        }
        if (depth == Caps.RESULT_DEPTH) {
            throw new TooLarge();
        }
        long characters = 0;
        for (int i = 0; i < items.length; i++) {
            if (items[i] instanceof String text) {
                characters += text.length();
            } else {
                items[i] = copy(items[i], depth + 1);
            }
        }
        spend(characters);
        return items;
    }

    /** The items in a new array, or null for something that has none. */
    private @Nullable Object @Nullable [] itemsOf(Object value) {
        Class<?> type = value.getClass();
        // Any other list might hand out an array that it goes on changing.
        if (type == ArrayList.class || type == IMMUTABLE_LIST || type == ARRAY_VIEW) {
            List<?> list = (List<?>) value;
            spend((long) Caps.VALUE_SIZE * list.size());
            return list.toArray();
        }
        if (value instanceof Collection<?> collection) {
            return iterate(collection);
        }
        if (!type.isArray()) {
            return null;
        }
        int length = Array.getLength(value);
        spend((long) Caps.VALUE_SIZE * length);
        if (value instanceof Object[] objects) {
            return Arrays.copyOf(objects, length, Object[].class);
        }
        Object[] boxed = new Object[length];
        for (int i = 0; i < length; i++) {
            boxed[i] = Array.get(value, i);
        }
        return boxed;
    }

    private @Nullable Object[] iterate(Collection<?> collection) {
        int claimed = collection.size();
        if ((long) Caps.VALUE_SIZE * claimed > room) {
            throw new TooLarge();
        }
        List<Object> items = new ArrayList<>(Math.max(0, claimed));
        for (Object item : collection) {
            spend(Caps.VALUE_SIZE);
            items.add(item);
        }
        return items.toArray();
    }

    private void spend(long size) {
        room -= size;
        if (room < 0) {
            throw new TooLarge();
        }
    }

    private static boolean isBoxed(Object value) {
        return value instanceof Integer
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof Double
                || value instanceof Character
                || value instanceof Float
                || value instanceof Short
                || value instanceof Byte;
    }

    /** A hash of a snapshot, to tell whether a repeated call returned the same. */
    static long digest(@Nullable Object snapshot) {
        if (!(snapshot instanceof Object[] items)) {
            return Objects.hashCode(snapshot);
        }
        long hash = items.length;
        for (Object item : items) {
            hash = (hash + digest(item)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash;
    }
}
