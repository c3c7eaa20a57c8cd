package org.queensjudge.internal.model.fault;

import java.util.function.Supplier;

/** A problem's files or code are at fault. Trying again will not help until its setter has mended it. */
public final class BrokenProblem extends Fault {
    public BrokenProblem(String message) {
        super(message, null, false);
    }

    /** Reads something of a problem's: what would be a user's mistake elsewhere is then the problem's. */
    public static <T> T reading(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput e) {
            throw new BrokenProblem(e.getMessage());
        }
    }
}
