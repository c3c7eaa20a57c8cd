package org.queensjudge.internal.model.fault;

/** The judge or the machine failed, so trying again may help. While grading it becomes {@code JUDGE_ERROR}. */
public final class JudgeFault extends Fault {
    public JudgeFault(String message) {
        super(message, null, true);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message + ": " + cause, cause, true);
    }
}
