package org.queensjudge.internal.server.queue;

import java.util.Locale;

/**
 * The kinds of job. A queued job is a kind and the id of a row with the details. The names are stored in the queue and
 * sent between processes, so they must not change: {@code DRAFT} verifies an uploaded problem.
 */
public enum JobKind {
    SUBMISSION(50, SlotUse.WHILE_QUICK, "submission"),
    RUN(50, SlotUse.WHILE_QUICK, "run"),
    DRAFT(30, SlotUse.WHILE_QUICK, "upload"),
    EDITOR(30, SlotUse.WHILE_QUICK, "editor job"),
    REJUDGING(20, SlotUse.WHILE_QUICK, "rejudging job"),
    TIMING(10, SlotUse.THROUGHOUT, "timing"),
    SEARCH(5, SlotUse.NEVER, "search");

    /** For how long a job keeps one of its grader's slots. */
    enum SlotUse {
        /** Until {@link GraderSlots} moves it to the background or stops it. */
        WHILE_QUICK,
        /** It needs the machine to itself, and its {@link IdleRunner} stops it for any job that goes before it. */
        THROUGHOUT,
        /** A new job therefore starts at once, and does not wait for the {@link IdleRunner} to stop this one. */
        NEVER
    }

    final int priority;
    final SlotUse slotUse;
    private final String noun;

    JobKind(int priority, SlotUse slotUse, String noun) {
        this.priority = priority;
        this.slotUse = slotUse;
        this.noun = noun;
    }

    /** Whether a user is waiting for the result of such a job. */
    boolean isUrgent() {
        return priority == SUBMISSION.priority;
    }

    /** Returns what pages call one job of this kind, as in "upload 3". */
    public String describe(long id) {
        return noun + " " + id;
    }

    /** Returns the name under which the queue stores jobs of this kind. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
