package org.queensjudge.internal.model.fault;

/** The judge, or a problem's own code, failed. While grading it becomes {@code JUDGE_ERROR}. */
public final class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
