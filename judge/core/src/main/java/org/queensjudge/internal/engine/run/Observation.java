package org.queensjudge.internal.engine.run;

import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.model.value.Value;

/**
 * The facts about one invocation. Whether they pass is for others to say.
 *
 * @param cpuNanos the judge's own reading
 * @param samples one for each call that returned, as the worker measured it
 * @param threadFailure the first exception that ended one of the solution's own threads, then its causes; or none
 * @param fieldHashes one for each watched field
 */
public record Observation(
        Outcome outcome,
        long cpuNanos,
        List<Sample> samples,
        String output,
        List<Trace> threadFailure,
        List<Integer> fieldHashes) {
    public record Sample(long nanos, long allocatedBytes) {}

    /** The result, if the call returned one. */
    public Optional<Value> result() {
        return outcome instanceof Outcome.Returned returned ? Optional.of(returned.value()) : Optional.empty();
    }

    /** Elapsed time as the worker saw it; CPU time if the call did not return. */
    public double millis() {
        return Math.round((samples.isEmpty() ? cpuNanos : samples.get(0).nanos()) / 1e3) / 1e3;
    }
}
