package org.queensjudge.internal.worker;

/** The judge plants calls to these methods in submitted bytecode. None returns. */
public final class Guard {
    private Guard() {}

    /** Precedes a use of something that is not on the allow-list. */
    public static void restricted(String what) {
        Channel.INSTANCE.sendLast(Frame.RESTRICTED, TraceEncoder.here(what));
    }

    /** Precedes a use of something that the exercise forbids. */
    public static void forbidden(String what) {
        Channel.INSTANCE.sendLast(Frame.FORBIDDEN, TraceEncoder.here(what));
    }

    /** Precedes {@code exit} or {@code halt}, to report the line and to run no shutdown hook. */
    public static void exits(String what) {
        Channel.INSTANCE.sendLast(Frame.EXITED, TraceEncoder.here(what));
    }
}
