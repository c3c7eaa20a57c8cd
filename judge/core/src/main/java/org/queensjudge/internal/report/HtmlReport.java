package org.queensjudge.internal.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.queensjudge.internal.model.result.CaseResult;
import org.queensjudge.internal.model.result.Circumstances;
import org.queensjudge.internal.model.result.Exhibit;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Words;

/** Grades as one page that needs nothing else. */
public final class HtmlReport {
    private static final int CELL = 10;

    private HtmlReport() {}

    public static void write(Circumstances run, List<Grade> grades, OutputStream stream) throws IOException {
        String title = run.problem().title()
                + (grades.size() == 1 ? ": " + grades.get(0).name() : "");
        Pages.write(
                "grades",
                Map.of(
                        "title",
                        title,
                        "footer",
                        run.provenance(),
                        "grades",
                        grades.stream().map(HtmlReport::grade).toList()),
                stream);
    }

    private static Map<String, Object> grade(Grade grade) {
        List<Map<String, Object>> failures = new ArrayList<>();
        grade.explanation().ifPresent(explanation -> failures.add(failure("", explanation, "", "", true)));
        for (CaseResult result : grade.cases()) {
            if (result.verdict() != Verdict.SKIPPED && result.explanation().isPresent()) {
                failures.add(failure(
                        result.name(),
                        result.explanation().get(),
                        result.input(),
                        result.output(),
                        failures.isEmpty()));
            }
        }
        return Map.of(
                "name", grade.name(),
                "verdict", Pages.verdict(grade.verdict()),
                "score", grade.verdict() == Verdict.JUDGE_ERROR ? "" : Words.decimal(grade.score(), 1),
                "passed",
                        grade.cases().isEmpty()
                                ? ""
                                : grade.passedCases() + " of "
                                        + Words.count(grade.cases().size(), "case"),
                "notes",
                        grade.notes().stream()
                                .map(note -> Map.of("kind", note.kind().label(), "text", note.text()))
                                .toList(),
                "failures", failures,
                "cases",
                        grade.cases().stream().map(result -> row(grade, result)).toList(),
                "sources", Pages.sources(grade.sources()),
                "sha256", grade.sha256());
    }

    private static Map<String, Object> row(Grade grade, CaseResult result) {
        return Map.of(
                "name",
                result.name(),
                "verdict",
                Pages.verdict(result.verdict()),
                "time",
                result.timeMs() > 0 ? Words.millis(result.timeMs()) : "",
                "forfeited",
                result.passed() && grade.earned(result) < grade.worth(result),
                "points",
                Words.decimal(grade.earned(result), 1) + " / " + Words.decimal(grade.worth(result), 1));
    }

    private static Map<String, Object> failure(
            String name, Explanation explanation, String input, String output, boolean open) {
        return Map.of(
                "case", name,
                "summary", explanation.summary(),
                "detail", explanation.detail(),
                "exhibits",
                        explanation.exhibits().stream().map(HtmlReport::exhibit).toList(),
                "input", input,
                "output", output,
                "open", open);
    }

    private static Map<String, Object> exhibit(Exhibit exhibit) {
        List<Map<String, Object>> cells = new ArrayList<>();
        int columns = 1;
        for (int row = 0; row < exhibit.grid().size(); row++) {
            List<String> line = exhibit.grid().get(row);
            columns = Math.max(columns, line.size());
            for (int column = 0; column < line.size(); column++) {
                String symbol = exhibit.symbols().getOrDefault(line.get(column), line.get(column));
                cells.add(Map.of(
                        "x",
                        column * CELL,
                        "y",
                        row * CELL,
                        "shade",
                        (row + column) % 2 == 0 ? "light" : "dark",
                        "symbol",
                        symbol));
            }
        }
        List<Map<String, Integer>> marks = exhibit.marks().stream()
                .map(mark -> Map.of("x", mark.column() * CELL + CELL / 2, "y", mark.row() * CELL + CELL / 2))
                .toList();
        return Map.of(
                "title",
                exhibit.title(),
                "remark",
                exhibit.remark(),
                "text",
                exhibit.text(),
                "drawn",
                !cells.isEmpty(),
                "width",
                columns * CELL,
                "height",
                exhibit.grid().size() * CELL,
                "pixels",
                Math.min(320, columns * 40),
                "cells",
                cells,
                "marks",
                marks);
    }
}
