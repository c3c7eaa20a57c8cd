package org.queensjudge.internal.engine.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.problem.Comparison;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.Exhibit;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.Shown;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.model.value.Value;

/** Decides whether a value answers a case of one problem, and if not explains why. */
public final class Answers implements AutoCloseable {
    private final Comparison comparison;
    private final Type result;
    private final Differences differences;
    private final Optional<Checker> checker;

    public Answers(Engine engine, Problem problem) {
        comparison = problem.comparison();
        result = problem.contract().result();
        differences = new Differences(comparison);
        checker = Checker.of(engine, problem);
    }

    /** Finds a checker's compile errors now, and not at the first answer that needs it. */
    public void compileChecker() {
        checker.ifPresent(Checker::compile);
    }

    public boolean accepts(TestCase testCase, Value actual) {
        return comparison.byChecker()
                ? check(testCase, actual).isEmpty()
                : differences.same(canonical(testCase.expected()), canonical(actual));
    }

    /** Nothing if the value is right. */
    public Optional<Explanation> check(TestCase testCase, Value actual) {
        if (comparison.byChecker()) {
            return ask(checker.orElseThrow(), testCase, actual);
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

    private Optional<Explanation> ask(Checker decider, TestCase testCase, Value actual) {
        Optional<String> misfit = differences.misfit(actual, result, 0, "");
        if (misfit.isPresent()) {
            return Optional.of(Explanation.of(
                    "returned " + Shown.of(actual, 80) + (actual instanceof Value.Null ? "" : ": " + misfit.get())));
        }
        Value finding = decider.finding(testCase.input(), testCase.expected(), actual);
        Exhibit drawn = Exhibit.drawn("returned", actual, finding, "");
        return Exhibit.isRight(finding)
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
        Optional<String> misfit =
                differences.misfit(value, depth == 0 ? result : requireNonNull(result.item()), depth, "");
        return misfit.isPresent() || checker.isEmpty()
                ? Exhibit.plain(title, value, misfit.orElse(remarkIfRight))
                : Exhibit.drawn(title, value, checker.get().finding(testCase.input(), value), remarkIfRight);
    }

    @Override
    public void close() {
        checker.ifPresent(Checker::close);
    }
}
