package org.queensjudge.internal.jobs.compare;

import java.util.Map;
import java.util.Optional;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.Verdict;

/**
 * What was measured of one contender.
 *
 * @param message why it is not accepted, or an empty string
 * @param cold whether each call had a new class loader, because static fields could have cached the answer
 * @param timings by case id; none unless it is accepted
 * @param timedOutAt the id of the case at which it ran out of time, or an empty string
 */
public record Measurement(
        String name,
        boolean reference,
        Verdict verdict,
        String message,
        boolean cold,
        Map<String, Timing> timings,
        String timedOutAt,
        Map<String, String> sources) {

    Optional<Timing> at(TestCase size) {
        return Optional.ofNullable(timings.get(size.id()));
    }

    String label() {
        return name + (cold ? " (cold)" : "");
    }
}
