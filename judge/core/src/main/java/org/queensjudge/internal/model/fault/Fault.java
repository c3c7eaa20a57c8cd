package org.queensjudge.internal.model.fault;

import org.jspecify.annotations.Nullable;

/** Why something could not be done, when no submission is to blame. */
public abstract sealed class Fault extends RuntimeException permits BadInput, BrokenProblem, JudgeFault {
    /** @param traced whether the judge's own stack could be of any use */
    Fault(String message, @Nullable Throwable cause, boolean traced) {
        super(message, cause, false, traced);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
