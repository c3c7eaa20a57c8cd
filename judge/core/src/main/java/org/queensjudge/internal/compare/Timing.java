package org.queensjudge.internal.compare;

import java.util.Arrays;
import java.util.List;
import org.queensjudge.internal.run.Execution;

/**
 * One entry at one size: the median of its JVMs' medians, and their range. With five JVMs that range holds the true
 * median 15 times in 16, whatever the distribution.
 */
public record Timing(double medianMs, double lowMs, double highMs, long allocatedBytes) {
    static Timing of(List<List<Execution.Sample>> byJvm) {
        double[] medians = byJvm.stream()
                .mapToDouble(samples -> median(samples.stream()
                        .mapToDouble(sample -> sample.nanos() / 1e6)
                        .toArray()))
                .sorted()
                .toArray();
        double bytes = median(byJvm.stream()
                .flatMap(List::stream)
                .mapToDouble(Execution.Sample::allocatedBytes)
                .toArray());
        return new Timing(median(medians), medians[0], medians[medians.length - 1], Math.round(bytes));
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    boolean overlaps(Timing other) {
        return lowMs <= other.highMs && other.lowMs <= highMs;
    }
}
