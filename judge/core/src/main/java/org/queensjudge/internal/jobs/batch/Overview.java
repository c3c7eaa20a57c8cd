package org.queensjudge.internal.jobs.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.queensjudge.internal.model.result.Circumstances;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.report.Pages;

/** {@code index.html}: the instructor's view of a class. */
record Overview(Circumstances run, List<Row> rows) {
    private static final int MOST_CASES = 10;

    void write(OutputStream out) throws IOException {
        List<Row> scored = rows.stream()
                .filter(row -> row.verdict() != Verdict.JUDGE_ERROR)
                .toList();
        Pages.write(
                "overview",
                Map.of(
                        "title", run.problem().title() + ": " + Words.count(rows.size(), "submission"),
                        "footer", run.provenance(),
                        "accepted",
                                rows.stream()
                                        .filter(row -> row.verdict() == Verdict.ACCEPTED)
                                        .count(),
                        "mean",
                                Words.decimal(
                                        scored.stream()
                                                .mapToDouble(Row::score)
                                                .average()
                                                .orElse(0),
                                        1),
                        "toReview", rows.stream().filter(Row::needsReview).count(),
                        "distribution", distribution(scored),
                        "failed", mostFailed(),
                        "mistakes", mistakes(),
                        "people", rows.stream().map(Overview::person).toList()),
                out);
    }

    private List<Map<String, Object>> distribution(List<Row> scored) {
        return IntStream.rangeClosed(0, 10)
                .map(band -> 10 - band)
                .mapToObj(band -> bar(
                        band == 10 ? "100" : band * 10 + "–" + (band * 10 + 9),
                        scored.stream()
                                .filter(row -> (int) (row.score() / 10) == band)
                                .count()))
                .toList();
    }

    private List<Map<String, Object>> mostFailed() {
        Map<String, Long> failures = rows.stream()
                .flatMap(row -> row.failedCases().stream())
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()));
        return failures.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_CASES)
                .map(failure -> bar(failure.getKey(), failure.getValue()))
                .toList();
    }

    private Map<String, Object> bar(String label, long count) {
        return Map.of("label", label, "count", count, "percent", Words.decimal(100.0 * count / rows.size(), 1));
    }

    private List<Map<String, Object>> mistakes() {
        return rows.stream()
                .filter(row -> row.verdict() != Verdict.ACCEPTED)
                .collect(Collectors.groupingBy(row -> row.verdict() + row.mistake(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .map(same -> Map.<String, Object>of(
                        "count", same.size(),
                        "verdict", Pages.verdict(same.get(0).verdict()),
                        "mistake", same.get(0).mistake(),
                        "who", same.stream().map(Overview::person).toList()))
                .toList();
    }

    private static Map<String, Object> person(Row row) {
        return Map.of(
                "id", row.id().equals(row.name()) ? "" : row.id(),
                "name", row.name().isBlank() ? row.id() : row.name(),
                "feedback", row.feedback(),
                "verdict", Pages.verdict(row.verdict()),
                "score", row.scoreText(),
                "late", row.late(),
                "review", row.needsReview() ? row.notes() : "");
    }
}
