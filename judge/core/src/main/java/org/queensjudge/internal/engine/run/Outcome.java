package org.queensjudge.internal.engine.run;

import java.util.List;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.Child;
import org.queensjudge.internal.process.Overrun;

/** How a call ended. */
public sealed interface Outcome {
    record Returned(Value value) implements Outcome {}

    /** The exception, then its causes. */
    record Threw(List<Trace> chain) implements Outcome {}

    /** It was about to use what the trace's message names, which the allow-list or else this exercise rules out. */
    record Restricted(Trace trace, boolean byExercise) implements Outcome {}

    /** It was about to call what the trace's message names. */
    record Exited(Trace trace) implements Outcome {}

    record Overran(Overrun overrun) implements Outcome {}

    record OutOfMemory(String what) implements Outcome {}

    record TooLarge() implements Outcome {}

    /** It returned, but one of its threads went on changing the result. */
    record StillChanging() implements Outcome {}

    record Died(Child.Exit exit) implements Outcome {}

    /** Something other than the worker's own code wrote on its channel. */
    record Garbled() implements Outcome {}
}
