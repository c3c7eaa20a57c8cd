package org.queensjudge.internal.model.standings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One entry at one size. Each JVM counts once, by the median of its calls. */
public record Timing(double medianMs, double lowMs, double highMs, long allocatedBytes) {
    public static final int LEAST_JVMS = 5;
    public static final int MOST_JVMS = 15;

    /** From the time of each call, for each JVM. */
    public static Timing of(List<double[]> millisByJvm, double[] allocatedBytes) {
        double[] medians =
                millisByJvm.stream().mapToDouble(Timing::median).sorted().toArray();
        double bytes = median(allocatedBytes);
        int dropped = droppable(medians.length);
        return new Timing(
                pseudoMedian(medians), medians[dropped], medians[medians.length - 1 - dropped], Math.round(bytes));
    }

    /**
     * The Hodges-Lehmann estimate: the median of all pairs' means. Like the plain median it shrugs off an outlier, but
     * it does not jump when about half of the JVMs met a slow spell of the machine.
     */
    private static double pseudoMedian(double[] values) {
        return median(IntStream.range(0, values.length)
                .boxed()
                .flatMapToDouble(i -> IntStream.range(i, values.length).mapToDouble(j -> (values[i] + values[j]) / 2))
                .toArray());
    }

    /** How many values can go from each end while the rest span the true median 15 times in 16, by the sign test. */
    private static int droppable(int count) {
        int dropped = 0;
        long ways = count;
        long misses = 1 + ways;
        while (2 * misses * 16 <= 1L << count) {
            dropped++;
            ways = ways * (count - dropped) / (dropped + 1);
            misses += ways;
        }
        return dropped;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    boolean overlaps(Timing other) {
        return lowMs <= other.highMs && other.lowMs <= highMs;
    }
}
