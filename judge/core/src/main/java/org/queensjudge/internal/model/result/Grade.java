package org.queensjudge.internal.model.result;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.queensjudge.internal.model.submission.Note;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.text.Printable;

/**
 * All that is known about one submission.
 *
 * @param explanation why it did not compile, or how the judge failed
 * @param cases none if it did not compile
 * @param sources its text as compiled, by path
 */
public record Grade(
        String name,
        String source,
        String sha256,
        Verdict verdict,
        Optional<Explanation> explanation,
        List<Note> notes,
        List<CaseResult> cases,
        Map<String, String> sources) {

    public static Grade of(
            Submission submission,
            Verdict verdict,
            Optional<Explanation> explanation,
            List<Note> notes,
            List<CaseResult> cases,
            Map<String, String> sources) {
        return new Grade(
                Printable.line(submission.name()),
                Printable.line(submission.source()),
                submission.sha256(),
                verdict,
                explanation,
                List.copyOf(notes),
                List.copyOf(cases),
                sources);
    }

    public static Grade faulted(Submission submission, String why) {
        Explanation fault =
                Explanation.of(why, "This is a fault of the judge or of the problem, not of the submission.");
        return of(submission, Verdict.JUDGE_ERROR, Optional.of(fault), List.of(), List.of(), Map.of());
    }

    public boolean accepted() {
        return verdict == Verdict.ACCEPTED;
    }

    public Optional<CaseResult> firstFailure() {
        return cases.stream().filter(result -> !result.passed()).findFirst();
    }

    public long passedCases() {
        return cases.stream().filter(CaseResult::passed).count();
    }

    /** A percentage, to one decimal. Only an accepted submission has 100. */
    public double score() {
        double earned = cases.stream().mapToDouble(this::earned).sum();
        return accepted() ? 100 : Math.min(99.9, Math.round(earned * 10 + 1e-9) / 10.0);
    }

    /** A case's part of the 100. Where the selected groups have no points at all, cases count alike. */
    public double worth(CaseResult result) {
        Map<String, Double> points = new HashMap<>();
        cases.forEach(other -> points.put(other.group().name(), other.group().points()));
        double total = points.values().stream().mapToDouble(Double::doubleValue).sum();
        return total == 0
                ? 100.0 / cases.size()
                : 100 * result.group().points() / total / inGroupOf(result).count();
    }

    public double earned(CaseResult result) {
        boolean counts =
                result.group().allOrNothing() ? inGroupOf(result).allMatch(CaseResult::passed) : result.passed();
        return counts ? worth(result) : 0;
    }

    private Stream<CaseResult> inGroupOf(CaseResult result) {
        return cases.stream()
                .filter(other -> other.group().name().equals(result.group().name()));
    }

    public Grade withNote(Note note) {
        return new Grade(
                name,
                source,
                sha256,
                verdict,
                explanation,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                cases,
                sources);
    }

    /** Without what hidden groups would give away. */
    public Grade forStudents() {
        return new Grade(
                name,
                source,
                sha256,
                verdict,
                explanation,
                notes,
                cases.stream().map(CaseResult::forStudents).toList(),
                sources);
    }
}
