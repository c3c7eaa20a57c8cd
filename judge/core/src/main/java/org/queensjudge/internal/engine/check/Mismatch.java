package org.queensjudge.internal.engine.check;

import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.value.Value;

/** How an answer is not the expected one. */
public sealed interface Mismatch {
    record Wrong(Explanation explanation) implements Mismatch {}

    /**
     * It threw where it should not have, or threw something else.
     *
     * @param position of the call, in a sequence
     * @param subject what goes before "threw"
     * @param expected what goes after the exception
     * @param history the calls that led to it
     */
    record Threw(Value.Thrown thrown, int position, String subject, String expected, String history)
            implements Mismatch {}
}
