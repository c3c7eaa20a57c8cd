package org.queensjudge.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.jobs.Progress;
import org.queensjudge.internal.jobs.compare.Benchmark;
import org.queensjudge.internal.jobs.compare.Contender;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.standings.Measurement;
import org.queensjudge.internal.model.standings.Standings;
import org.queensjudge.internal.process.ClassArchives;
import org.queensjudge.internal.report.StandingsReport;

/** What {@code mvn test -Dcompare} runs. It fails only on a wrong entry, never on a speed. */
class CompareTest {
    @Test
    void everyEntryIsRight() {
        try (Judge judge = new Judge(ClassArchives.NONE)) {
            ProblemFolder problem = MavenOptions.problem();
            List<Contender> contenders =
                    Contender.of(problem, MavenOptions.solution().stream().toList(), List.of());
            Standings standings = new Benchmark(problem, MavenOptions.selection(problem), List.of())
                    .run(judge, contenders, MavenOptions.rules(), Audience.STUDENT, Progress.NONE);
            judge.engine().warning().ifPresent(System.out::println);
            System.out.println("\n" + new StandingsReport(standings).text());
            assertThat(standings.entries()).extracting(Measurement::verdict).containsOnly(Verdict.ACCEPTED);
        }
    }
}
