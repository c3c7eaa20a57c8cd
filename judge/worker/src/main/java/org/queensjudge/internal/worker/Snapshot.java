package org.queensjudge.internal.worker;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One walk over a result, within the limits on its size and depth. */
final class Snapshot {
    private long room;

    static final class TooLarge extends RuntimeException {}

    Snapshot(long limit) {
        room = limit - Caps.VALUE_SIZE;
    }

    /** Whether the value is {@link Plain} all through. No submitted code runs, and nothing is copied. */
    boolean isPlain(@Nullable Object value, int depth) {
        if (value == null || isLeaf(value, depth)) {
            return true;
        }
        Collection<?> items = Plain.itemsOf(value);
        if (items == null) {
            return !(value instanceof Collection);
        }
        spendOnItems(items.size(), depth);
        for (Object item : items) {
            if (!isPlain(item, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    /** A plain value with the same content. This runs the code of lazy collections, so it belongs on the clock. */
    @Nullable
    Object copy(@Nullable Object value, int depth) {
        if (value == null || isLeaf(value, depth)) {
            return value;
        }
        Collection<?> plain = Plain.itemsOf(value);
        if (plain == null && !(value instanceof Collection)) {
            return value;
        }
        if (plain != null) {
            spendOnItems(plain.size(), depth);
        }
        List<@Nullable Object> items = plain != null ? new ArrayList<>(plain) : read((Collection<?>) value, depth);
        for (int i = 0; i < items.size(); i++) {
            items.set(i, copy(items.get(i), depth + 1));
        }
        return items;
    }

    /** The size that a collection claims may be false either way. */
    private List<@Nullable Object> read(Collection<?> collection, int depth) {
        int claimed = Math.max(0, collection.size());
        spendOnItems(claimed, depth);
        List<@Nullable Object> items = new ArrayList<>(claimed);
        for (Object item : collection) {
            spend(items.size() < claimed ? 0 : Caps.VALUE_SIZE);
            items.add(item);
        }
        return items;
    }

    private boolean isLeaf(Object value, int depth) {
        if (value instanceof String text) {
            spend(text.length());
        } else if (Plain.isPrimitiveArray(value)) {
            spendOnItems(Array.getLength(value), depth);
            spend(value instanceof char[] characters ? characters.length : 0);
        } else if (value instanceof Character) {
            spend(1);
        } else {
            return Plain.isBoxed(value);
        }
        return true;
    }

    private void spendOnItems(int count, int depth) {
        spend(depth < Caps.RESULT_DEPTH ? (long) Caps.VALUE_SIZE * count : room + 1);
    }

    private void spend(long size) {
        room -= size;
        if (room < 0) {
            throw new TooLarge();
        }
    }
}
