package org.queensjudge.internal.engine.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.model.problem.Comparison;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.Conformance;
import org.queensjudge.internal.model.value.Misfit;
import org.queensjudge.internal.model.value.Shown;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.model.value.Value;

/** Finds the first place where a value is not what it should be, and words it. Places count from 1. */
public final class Differences {
    private static final int WIDTH = 60;

    private final Comparison comparison;

    public Differences(Comparison comparison) {
        this.comparison = comparison;
    }

    /** A null, or something of another type, as in "row 3 is null". The value itself is at the given depth. */
    public Optional<String> misfit(Value value, Type type, int depth, String place) {
        try {
            Conformance.of(value, type);
            return Optional.empty();
        } catch (Misfit misfit) {
            return Optional.of(word(misfit, depth, place));
        }
    }

    String word(Misfit misfit, int depth, String place) {
        String subject = place;
        int level = depth;
        for (Object step : misfit.path()) {
            subject =
                    step instanceof Integer index ? inside(subject, ++level, index) : inside(subject, step.toString());
        }
        Value found = misfit.found();
        return (subject.isEmpty() ? "it" : subject) + " is "
                + Shown.of(found, found instanceof Value.Flaw ? 200 : WIDTH)
                + (found instanceof Value.Null || found instanceof Value.Flaw
                        ? ""
                        : ", not " + misfit.wanted().replace("a value of type", "of type"));
    }

    private static String inside(String place, String key) {
        return "\"" + Printable.line(StringUtils.abbreviate(key, WIDTH)) + "\""
                + (place.isEmpty() ? "" : " of " + place);
    }

    Optional<String> between(Value expected, Value actual) {
        return same(expected, actual) ? Optional.empty() : Optional.of(describe(expected, actual, 0, ""));
    }

    boolean same(Value expected, Value actual) {
        if (comparison.tolerance() == 0) {
            return expected.compareTo(actual) == 0;
        }
        if (expected instanceof Value.Real wanted && actual instanceof Value.Real got) {
            return Math.abs(wanted.value() - got.value())
                    <= comparison.tolerance() * Math.max(1, Math.abs(wanted.value()));
        }
        return expected instanceof Value.Items
                && actual instanceof Value.Items
                && expected.items().size() == actual.items().size()
                && IntStream.range(0, expected.items().size())
                        .allMatch(i ->
                                same(expected.items().get(i), actual.items().get(i)));
    }

    private String describe(Value expected, Value actual, int depth, String place) {
        if (!(expected instanceof Value.Items && actual instanceof Value.Items)) {
            String within = comparison.tolerance() > 0 ? " within " + comparison.tolerance() : "";
            return (place.isEmpty() ? "returned " : place + " is ") + Shown.of(actual, WIDTH) + ", expected "
                    + Shown.of(expected, WIDTH) + within;
        }
        List<Value> wanted = expected.items();
        List<Value> got = actual.items();
        if (wanted.size() != got.size()) {
            return (place.isEmpty() ? "returned " : place + " has ")
                    + Words.count(got.size(), comparison.nameAt(depth + 1)) + ", expected "
                    + Words.number(wanted.size());
        }
        int first = IntStream.range(0, got.size())
                .filter(i -> !same(wanted.get(i), got.get(i)))
                .findFirst()
                .orElseThrow();
        boolean reordered = Canonical.of(expected, Set.of(1)).compareTo(Canonical.of(actual, Set.of(1))) == 0;
        return describe(wanted.get(first), got.get(first), depth + 1, inside(place, depth + 1, first))
                + (reordered
                        ? "; the " + Words.plural(comparison.nameAt(depth + 1)) + " are right, but their order counts"
                        : "");
    }

    private String inside(String place, int depth, int index) {
        return comparison.nameAt(depth) + " " + (index + 1) + (place.isEmpty() ? "" : " of " + place);
    }
}
