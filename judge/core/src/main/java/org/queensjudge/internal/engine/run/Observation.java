package org.queensjudge.internal.engine.run;

import java.util.List;

/**
 * The facts about one invocation.
 *
 * @param cpuNanos the judge's own reading
 * @param samples one for each call that returned, as the worker measured it
 * @param fieldHashes one for each watched field
 */
public record Observation(
        Outcome outcome, long cpuNanos, List<Sample> samples, String output, List<Integer> fieldHashes) {
    public record Sample(long nanos, long allocatedBytes) {}

    public static Observation untimed(Outcome outcome) {
        return new Observation(outcome, 0, List.of(), "", List.of());
    }
}
