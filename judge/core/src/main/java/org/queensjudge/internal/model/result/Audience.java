package org.queensjudge.internal.model.result;

/** Who a report is for. */
public enum Audience {
    /** Or anyone who can see the screen. */
    STUDENT,

    /** Someone who has asked to see hidden cases. */
    GRADER;

    public static Audience showingHidden(boolean showHidden) {
        return showHidden ? GRADER : STUDENT;
    }
}
