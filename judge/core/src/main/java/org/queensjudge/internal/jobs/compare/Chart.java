package org.queensjudge.internal.jobs.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.text.Words;

/** Lays out time against size, on a log scale. Each line has a marker and a dash of its own as well as a colour. */
final class Chart {
    private static final int LEFT = 58;
    private static final int RIGHT = 396;
    private static final int TOP = 12;
    private static final int BOTTOM = 272;
    private static final int LEGEND_TOP = 312;
    private static final int LEGEND_ROW = 18;
    private static final int COLOURS = 8;
    private static final List<String> DASHES = List.of("none", "7 3", "2 3");

    /** Outlines around a point, as relative SVG paths. */
    private static final List<String> MARKERS = List.of(
            "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
            "m-3.5-3.5h7v7h-7z",
            "m0-4.5l4.5 8h-9z",
            "m0-5l4.5 5l-4.5 5l-4.5-5z",
            "m0 4.5l4.5-8h-9z",
            "m-4-4l8 8m0-8l-8 8",
            "m-5 0h10m-5-5v10",
            "m4.5 0l-8 4.5v-9z",
            "m-4.5 0l8 4.5v-9z",
            "m-5-2h10v4h-10z");

    private final Standings standings;
    private final int lowDecade;
    private final int highDecade;
    private final java.util.DoubleSummaryStatistics positions;

    Chart(Standings standings) {
        this.standings = standings;
        double[] decades = standings.entries().stream()
                .flatMap(entry -> entry.timings().values().stream())
                .mapToDouble(Chart::decade)
                .sorted()
                .toArray();
        lowDecade = decades.length == 0 ? 0 : (int) Math.floor(decades[0]);
        highDecade = decades.length == 0 ? 1 : (int) Math.floor(decades[decades.length - 1]) + 1;
        positions = standings.sizes().stream().mapToDouble(standings::position).summaryStatistics();
    }

    Map<String, Object> model() {
        List<Measurement> drawn = standings.entries().stream()
                .filter(entry -> !entry.timings().isEmpty())
                .toList();
        int every = 1 + standings.sizes().size() / (standings.parameter().isPresent() ? 8 : 4);
        return Map.of(
                "height", LEGEND_TOP + LEGEND_ROW * ((drawn.size() + 1) / 2),
                "decades",
                        IntStream.rangeClosed(lowDecade, highDecade)
                                .mapToObj(decade -> Map.of("y", y(decade), "label", label(decade)))
                                .toList(),
                "ticks",
                        IntStream.range(0, standings.sizes().size())
                                .filter(i -> i % every == 0)
                                .mapToObj(standings.sizes()::get)
                                .map(size -> Map.of("x", x(size), "label", StringUtils.abbreviate(size.name(), 14)))
                                .toList(),
                "series",
                        IntStream.range(0, drawn.size())
                                .mapToObj(i -> series(drawn.get(i), i))
                                .toList());
    }

    private Map<String, Object> series(Measurement entry, int index) {
        List<String> points = standings.sizes().stream()
                .sorted(Comparator.comparingDouble(standings::position))
                .flatMap(size -> entry.at(size).map(timing -> x(size) + "," + y(decade(timing))).stream())
                .toList();
        return Map.of(
                "name",
                StringUtils.abbreviate(entry.label(), 24),
                "colour",
                index % COLOURS,
                "dash",
                DASHES.get(index % DASHES.size()),
                "marker",
                MARKERS.get(index % MARKERS.size()),
                "points",
                points,
                "legendX",
                16 + 200 * (index % 2),
                "legendY",
                LEGEND_TOP + LEGEND_ROW * (index / 2));
    }

    private static double decade(Timing timing) {
        return Math.log10(Math.max(1e-6, timing.medianMs()));
    }

    private static String label(int decade) {
        List<String> units = List.of(" ns", " µs", " ms", " s");
        int unit = Math.min(units.size() - 1, (decade + 6) / 3);
        return "1" + "0".repeat(decade + 6 - 3 * unit) + units.get(unit);
    }

    private String x(TestCase size) {
        double span = positions.getMax() - positions.getMin();
        double share = span == 0 ? 0.5 : (standings.position(size) - positions.getMin()) / span;
        return Words.decimal(LEFT + 16 + share * (RIGHT - LEFT - 24), 1);
    }

    private String y(double decade) {
        return Words.decimal(BOTTOM - (decade - lowDecade) / (highDecade - lowDecade) * (BOTTOM - TOP), 1);
    }
}
