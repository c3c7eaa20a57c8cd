package org.queensjudge.internal.engine.check;

/**
 * What a wrong value is.
 *
 * @param place the name of the argument that it is; empty for a result
 */
record Subject(String place) {
    static final Subject RESULT = new Subject("");

    String title() {
        return place.isEmpty() ? "returned" : place + " is now";
    }

    /** Leads to a value. */
    String is() {
        return place.isEmpty() ? "returned " : place + " is ";
    }

    /** Leads to a count. */
    String has() {
        return place.isEmpty() ? "returned " : place + " has ";
    }
}
