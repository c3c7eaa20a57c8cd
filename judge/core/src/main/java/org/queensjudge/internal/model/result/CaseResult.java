package org.queensjudge.internal.model.result;

import java.util.Optional;
import org.queensjudge.internal.model.problem.Group;

/**
 * How one case went.
 *
 * @param input the input written out, where the name does not give it; else an empty string
 * @param timeMs elapsed time as the worker saw it, for display
 * @param cpuMs the judge's own reading, which decides
 */
public record CaseResult(
        String id,
        String name,
        String input,
        Group group,
        Verdict verdict,
        double timeMs,
        long cpuMs,
        long timeLimitMs,
        Optional<Explanation> explanation,
        String output) {

    public boolean passed() {
        return verdict == Verdict.ACCEPTED;
    }

    /** A hidden case keeps its verdict alone: even a time could be made to spell out an input. */
    CaseResult forStudents() {
        return group.hidden()
                ? new CaseResult(
                        id,
                        id,
                        "",
                        group,
                        verdict,
                        0,
                        0,
                        timeLimitMs,
                        explanation.map(unused -> Explanation.of("this case is hidden")),
                        "")
                : this;
    }
}
