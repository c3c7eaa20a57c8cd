package org.queensjudge.internal.junit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.DynamicTest;
import org.queensjudge.internal.engine.grade.Job;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.jobs.Progress;
import org.queensjudge.internal.jobs.compare.Benchmark;
import org.queensjudge.internal.jobs.compare.Contender;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Feedback;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.standings.Measurement;
import org.queensjudge.internal.model.standings.Standings;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.process.ClassArchives;
import org.queensjudge.internal.report.Scoreboard;
import org.queensjudge.internal.report.StandingsReport;
import org.queensjudge.internal.report.TextReport;

/** What {@code mvn test} does. It prints its tables, and returns the tests that decide the build. */
public final class MavenRun {
    private MavenRun() {}

    /** Grades the one submission that -Dsolution names, or else every reference and candidate. */
    public static List<DynamicTest> grade() {
        try (Judge judge = EarlyStart.judge()) {
            Optional<Submission> solution = MavenOptions.solution();
            List<DynamicTest> tests = new ArrayList<>();
            List<Feedback> grades = new ArrayList<>();
            if (solution.isPresent()) {
                grades.add(gradeOne(judge, solution.get()));
            } else {
                problems(broken -> tests.add(GradeTests.of(broken)))
                        .forEach(problem -> grades.addAll(gradeAll(judge, problem)));
            }
            judge.engine().warning().ifPresent(System.out::println);
            grades.forEach(grade -> tests.addAll(GradeTests.of(grade)));
            if (tests.isEmpty()) {
                throw new BadInput("There is nothing to grade; pass -Dsolution=PATH.");
            }
            return tests;
        }
    }

    /** Times the references, and -Dsolution if it is given. Returns each entry's verdict. */
    public static List<Verdict> compare() {
        try (Judge judge = new Judge(ClassArchives.NONE)) {
            ProblemFolder problem = MavenOptions.problem();
            List<Contender> contenders =
                    Contender.of(problem, MavenOptions.solution().stream().toList(), List.of());
            Standings standings = new Benchmark(problem, MavenOptions.selection(problem), List.of())
                    .run(judge, contenders, MavenOptions.rules(), Audience.STUDENT, Progress.NONE);
            judge.engine().warning().ifPresent(System.out::println);
            System.out.println("\n" + new StandingsReport(standings).text());
            return standings.entries().stream().map(Measurement::verdict).toList();
        }
    }

    /** Groups belong to one problem, so naming some means the default problem. */
    private static List<ProblemFolder> problems(Consumer<BrokenProblem> broken) {
        if (System.getProperty("problem") != null || System.getProperty("cases") != null) {
            return List.of(MavenOptions.problem());
        }
        return MavenOptions.WORKSPACES.locate(null).problems(broken);
    }

    private static Feedback gradeOne(Judge judge, Submission submission) {
        ProblemFolder problem = MavenOptions.problem();
        ProblemVersion data = problem.version(MavenOptions.selection(problem));
        Feedback grade = grade(judge, submission, problem, data);
        data.validated();
        System.out.println("\n" + TextReport.PLAIN.brief(grade) + "\n");
        EarlyStart.prepareTheNext(problem);
        return grade;
    }

    private static Feedback grade(Judge judge, Submission submission, ProblemFolder folder, ProblemVersion version) {
        return Feedback.of(
                judge.grade(new Job(submission, version, MavenOptions.rules(), folder::neighbours)), Audience.STUDENT);
    }

    private static List<Feedback> gradeAll(Judge judge, ProblemFolder problem) {
        ProblemVersion data = problem.version(MavenOptions.selection(problem)).validated();
        List<Path> candidates = ProblemFolder.listed(problem.solutions(ProblemFolder.CANDIDATES));
        List<Feedback> grades = new ArrayList<>();

        for (Path path : problem.references()) {
            Submission reference = Submissions.read(path);
            ProblemVersion held = data.forReference(reference.name());
            if (!held.cases().isEmpty()) {
                grades.add(grade(judge, reference, problem, held));
            }
        }
        candidates.forEach(path -> grades.add(grade(judge, Submissions.read(path), problem, data)));
        System.out.print("\n" + Scoreboard.of(data.selection(), grades));
        grades.stream()
                .filter(grade -> !grade.notes().isEmpty())
                .forEach(grade -> System.out.println(grade.name() + " " + TextReport.notes(grade)));
        if (candidates.isEmpty()) {
            System.out.println("No candidates yet: put your own in solutions/"
                    + problem.problem().id() + "/candidates/");
        }
        return grades;
    }
}
