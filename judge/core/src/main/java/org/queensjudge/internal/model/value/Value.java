package org.queensjudge.internal.model.value;

import java.util.List;

/** An input or a result. Lists and arrays are the same thing here. The order is total, so that sorting can compare. */
public sealed interface Value extends Comparable<Value> {
    /** What each value adds to {@link #size}. A string adds its length too. */
    int UNIT = 8;

    record Null() implements Value {}

    record Truth(boolean value) implements Value {
        private static final Truth YES = new Truth(true);
        private static final Truth NO = new Truth(false);

        /** One of two shared objects, for long lists. */
        public static Truth of(boolean value) {
            return value ? YES : NO;
        }
    }

    record Whole(long value) implements Value {}

    record Real(double value) implements Value {}

    /** A string or a char. */
    record Text(String value) implements Value {}

    record Items(List<Value> items) implements Value {}

    /** An object of a class that no problem can ask for. */
    record Foreign(String className) implements Value {}

    /** The items of a list; none for anything else. */
    default List<Value> items() {
        return List.of();
    }

    /** How much of the limit on results this value takes. */
    default long size() {
        long size = UNIT + (this instanceof Text text ? text.value().length() : 0L);
        List<Value> items = items();
        if (items instanceof Numbers) {
            return size + (long) UNIT * items.size();
        }
        for (int i = 0; i < items.size(); i++) {
            size += items.get(i).size();
        }
        return size;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Only a short cut, for interned strings.
    default int compareTo(Value other) {
        if (this instanceof Text a && other instanceof Text b) {
            return a.value() == b.value() ? 0 : a.value().compareTo(b.value());
        } else if (this instanceof Items a && other instanceof Items b) {
            return compare(a.items(), b.items());
        } else if (this instanceof Whole a && other instanceof Whole b) {
            return Long.compare(a.value(), b.value());
        } else if (this instanceof Real a && other instanceof Real b) {
            // Adding zero makes -0.0 equal to 0.0.
            return Double.compare(a.value() + 0.0, b.value() + 0.0);
        } else if (this instanceof Truth a && other instanceof Truth b) {
            return Boolean.compare(a.value(), b.value());
        } else if (this instanceof Foreign a && other instanceof Foreign b) {
            return a.className().compareTo(b.className());
        }
        return getClass().getName().compareTo(other.getClass().getName());
    }

    @SuppressWarnings("ReferenceEquality")
    private static int compare(List<Value> one, List<Value> other) {
        int start = one instanceof Numbers a && other instanceof Numbers b ? a.sharedPrefix(b) : 0;
        for (int i = start, shared = Math.min(one.size(), other.size()); i < shared; i++) {
            Value mine = one.get(i);
            Value theirs = other.get(i);
            // Repeated strings are shared, which spares a sort most of its work.
            int order = mine == theirs ? 0 : mine.compareTo(theirs);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(one.size(), other.size());
    }
}
