package org.queensjudge.internal.engine.run;

import java.util.List;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.Jvm;
import org.queensjudge.internal.process.Watchdog;

/** How a call ended. */
public sealed interface Outcome {
    record Returned(Value value) implements Outcome {}

    /** The exception, then its causes. */
    record Threw(List<Trace> chain) implements Outcome {}

    /** It was about to use what the trace's message names. */
    record Restricted(Trace trace) implements Outcome {}

    /** It was about to call what the trace's message names. */
    record Exited(Trace trace) implements Outcome {}

    record Overran(Watchdog.Overrun overrun) implements Outcome {}

    record OutOfMemory(String what) implements Outcome {}

    record TooLarge() implements Outcome {}

    record Died(Jvm.Exit exit) implements Outcome {}

    /** Something other than the worker's own code wrote on its channel. */
    record Garbled() implements Outcome {}
}
