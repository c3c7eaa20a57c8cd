package org.queensjudge.internal.jobs.batch;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.model.result.CaseResult;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Note;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.report.TextReport;

/**
 * The little that a run keeps in memory about each person.
 *
 * @param feedback the path of their page in the output folder
 * @param mistake the same for people who went wrong in the same way; empty if accepted
 */
public record Row(
        String id,
        String name,
        Verdict verdict,
        double score,
        boolean late,
        boolean needsReview,
        String notes,
        String feedback,
        String mistake,
        List<String> failedCases) {

    private static final Pattern PLACE = Pattern.compile("^.*?:\\d+: | at [^ ].*:\\d+$");

    static Row of(Person person, Grade grade, String feedback) {
        Stream<String> reason = grade.explanation().map(Explanation::summary).stream();
        String notes = Stream.concat(
                        reason, grade.notes().stream().map(note -> note.kind().label() + ": " + note.text()))
                .collect(joining(" | "));
        boolean review = grade.verdict() == Verdict.JUDGE_ERROR
                || grade.notes().stream().anyMatch(note -> note.kind() != Note.Kind.STATIC_STATE);
        List<String> failed = grade.cases().stream()
                .filter(result -> !result.passed() && result.verdict() != Verdict.SKIPPED)
                .map(CaseResult::name)
                .toList();
        return new Row(
                Printable.line(person.id()),
                grade.name(),
                grade.verdict(),
                grade.score(),
                person.late(),
                review,
                notes,
                feedback,
                mistake(grade),
                failed);
    }

    /** The first failure, without the file names, lines and times that differ from person to person. */
    private static String mistake(Grade grade) {
        return grade.firstFailure()
                .map(first -> first.name() + ": "
                        + switch (first.verdict()) {
                            case TIME_LIMIT_EXCEEDED -> "ran out of time";
                            case RUNTIME_ERROR -> StringUtils.substringBefore(general(TextReport.summary(first)), " (");
                            default -> general(TextReport.summary(first));
                        })
                .or(() -> grade.explanation().map(why -> general(why.summary())))
                .orElse("");
    }

    private static String general(String summary) {
        return PLACE.matcher(summary).replaceAll("");
    }

    /** Blank when the judge failed, so that no spreadsheet takes it for a zero. */
    String scoreText() {
        return verdict == Verdict.JUDGE_ERROR ? "" : Words.decimal(score, 1);
    }
}
