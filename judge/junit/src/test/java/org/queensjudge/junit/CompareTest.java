package org.queensjudge.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.jobs.compare.Benchmark;
import org.queensjudge.internal.jobs.compare.Contender;
import org.queensjudge.internal.jobs.compare.Measurement;
import org.queensjudge.internal.jobs.compare.Standings;
import org.queensjudge.internal.jobs.compare.StandingsReport;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.model.result.Layer;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.process.ClassArchives;
import org.queensjudge.internal.report.Progress;

/** What {@code mvn test -Dcompare} runs. It fails only on a wrong entry, never on a speed. */
class CompareTest {
    @Test
    void everyEntryIsRight() {
        try (Engine engine = new Engine(Set.of(Layer.values()), ClassArchives.NONE)) {
            ProblemFolder problem = MavenOptions.problem();
            List<Contender> contenders =
                    Contender.of(problem, MavenOptions.solution().stream().toList(), List.of());
            Standings standings = new Benchmark(problem, MavenOptions.selection(problem), List.of())
                    .run(engine, contenders, MavenOptions.rules(), Progress.NONE);
            engine.warning().ifPresent(System.out::println);
            System.out.println("\n" + new StandingsReport(standings).text());
            assertThat(standings.entries()).extracting(Measurement::verdict).containsOnly(Verdict.ACCEPTED);
        }
    }
}
