package org.queensjudge.internal.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.queensjudge.internal.model.fault.Fault;
import org.queensjudge.internal.model.problem.Comparison;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.Exhibit;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.submission.Note;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.Shown;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.model.value.Value;

/** Decides whether a value answers a case of one problem, and if not explains why. It serves one job. */
public final class Answers implements AutoCloseable {
    private final Comparison comparison;
    private final Type result;
    private final Differences differences;
    private final Optional<Checker> checker;

    private final Runnable release;

    /** By whether the case was hidden, so that what happened on one of those changes nothing on the others. */
    private final Map<Boolean, String> describerFaults = new TreeMap<>();

    Answers(Problem problem, Optional<Checker> checker, Runnable release) {
        this.release = release;
        comparison = problem.comparison();
        result = problem.contract().result();
        differences = new Differences(comparison);
        this.checker = checker;
    }

    /** Finds a checker's compile errors now, and not at the first answer that needs it. */
    public void compileChecker() {
        checker.ifPresent(Checker::compile);
    }

    public boolean accepts(TestCase testCase, Value actual) {
        return accepts(testCase.input(), testCase.expected(), actual);
    }

    public boolean accepts(List<Value> input, Value expected, Value actual) {
        return comparison.byChecker()
                ? objection(input, expected, actual).isEmpty()
                : differences.same(canonical(expected), canonical(actual));
    }

    /** What a checker that decides has against a value. Nothing if there is no such checker. */
    public Optional<String> objection(List<Value> input, Value expected, Value actual) {
        return comparison.byChecker() ? ask(input, expected, actual).map(Explanation::summary) : Optional.empty();
    }

    /** Nothing if the value is right. */
    public Optional<Explanation> check(TestCase testCase, Value actual) {
        if (comparison.byChecker()) {
            return ask(testCase.input(), testCase.expected(), actual);
        }
        Value wanted = canonical(testCase.expected());
        Value got = canonical(actual);
        if (comparison.unordered().contains(1)) {
            return differences.same(wanted, got) ? Optional.empty() : Optional.of(tally(testCase, wanted, got));
        }
        return differences
                .between(wanted, got)
                .map(difference -> new Explanation(
                        difference,
                        "",
                        result.depth() == 0 && checker.isEmpty()
                                ? List.of()
                                : List.of(
                                        exhibit("returned", testCase, actual, 0, ""),
                                        exhibit("expected", testCase, testCase.expected(), 0, ""))));
    }

    private Value canonical(Value value) {
        return Canonical.of(value, comparison.unordered());
    }

    private Optional<Explanation> ask(List<Value> input, Value expected, Value actual) {
        Optional<String> misfit = differences.misfit(actual, result, 0, "");
        if (misfit.isPresent()) {
            return Optional.of(Explanation.of(
                    "returned " + Shown.of(actual, 80) + (actual instanceof Value.Null ? "" : ": " + misfit.get())));
        }
        Value finding = checker.orElseThrow().finding(input, expected, actual);
        Exhibit drawn = Exhibits.drawn("returned", actual, finding, "");
        return Exhibits.isRight(finding)
                ? Optional.empty()
                : Optional.of(new Explanation(
                        drawn.remark(),
                        "",
                        List.of(new Exhibit(
                                drawn.title(), "", drawn.text(), drawn.grid(), drawn.marks(), drawn.symbols()))));
    }

    private Explanation tally(TestCase testCase, Value wanted, Value got) {
        String noun = comparison.nameAt(1);
        if (!(got instanceof Value.Items)) {
            return Explanation.of("returned " + Shown.of(got, 80) + ", expected a list of "
                    + Words.count(wanted.items().size(), noun));
        }
        Tally tally = Tally.of(wanted.items(), got.items());
        List<Exhibit> exhibits = new ArrayList<>();
        if (!tally.invalid().isEmpty()) {
            exhibits.add(exhibit(
                    "not valid",
                    testCase,
                    tally.invalid().get(0),
                    1,
                    "it is not among the expected " + Words.plural(noun)));
        }
        if (!tally.duplicates().isEmpty()) {
            Value twin = tally.duplicates().get(0);
            long copies = got.items().stream()
                    .filter(item -> item.compareTo(twin) == 0)
                    .count();
            exhibits.add(exhibit("duplicate", testCase, twin, 1, "returned " + Words.count(copies, "time")));
        }
        if (!tally.missing().isEmpty()) {
            exhibits.add(exhibit("missing", testCase, tally.missing().get(0), 1, ""));
        }
        String summary = "returned " + Words.count(got.items().size(), noun) + ", expected "
                + Words.number(wanted.items().size()) + ": " + tally.describe();
        return new Explanation(summary, hint(got.items(), tally), exhibits);
    }

    /** The commonest slip in backtracking leaves a mark of its own. */
    private String hint(List<Value> got, Tally tally) {
        boolean allAlike = got.size() > 1
                && got.get(0) instanceof Value.Items
                && got.get(0).compareTo(got.get(got.size() - 1)) == 0;
        return allAlike && !tally.missing().isEmpty()
                ? "All the " + Words.plural(comparison.nameAt(1))
                        + " are the same. Is one list added each time and then changed? Add a copy."
                : "";
    }

    /** @param depth 0 for the whole result, 1 for one of its items */
    private Exhibit exhibit(String title, TestCase testCase, Value value, int depth, String remarkIfRight) {
        Optional<String> misfit = differences.misfit(value, depth == 0 ? result : result.itemType(), depth, "");
        boolean hidden = testCase.group().hidden();
        if (misfit.isEmpty() && checker.isPresent() && !describerFaults.containsKey(hidden)) {
            try {
                return Exhibits.drawn(title, value, checker.get().finding(testCase.input(), value), remarkIfRight);
            } catch (Fault fault) {
                describerFaults.put(hidden, fault.getMessage());
            }
        }
        return Exhibits.plain(title, value, misfit.orElse(remarkIfRight));
    }

    /** How a checker that only explains has failed. That costs a drawing, and never a verdict. */
    public List<Note> notes() {
        return describerFaults.values().stream()
                .distinct()
                .map(fault -> new Note(Note.Kind.CHECKER_FAILED, fault + ".", true))
                .toList();
    }

    @Override
    public void close() {
        release.run();
    }
}
