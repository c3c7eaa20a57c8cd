package org.queensjudge.internal.worker;

/** What a worker can say. On the wire: the call's token (8 bytes), the kind (1), the length (4) and the payload. */
public enum Frame {
    READY,
    /** Bytes that the solution printed. */
    OUTPUT,
    /** The clock has stopped: elapsed nanoseconds and bytes allocated. */
    STOPPED,
    /** A piece of the encoded result. */
    VALUE,
    /** The result is complete. A repeated call leaves out results that equal the one before. */
    VALUE_END,
    /** One hash for each watched static field. */
    STATICS,
    /** The call is over: whether it left threads running. */
    END,
    THREW,
    TOO_LARGE,
    TOO_MANY_THREADS,
    RESTRICTED,
    EXITED
}
