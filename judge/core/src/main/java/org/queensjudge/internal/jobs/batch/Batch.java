package org.queensjudge.internal.jobs.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.engine.grade.Job;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.jobs.Progress;
import org.queensjudge.internal.jobs.explore.Stress;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Circumstances;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Row;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.report.Format;
import org.queensjudge.internal.report.GradesCsv;
import org.queensjudge.internal.report.JsonReport;
import org.queensjudge.internal.report.Overview;
import org.queensjudge.internal.report.TextReport;

/** Grades everyone in a download who has no result yet for exactly this work, problem, options and judge. */
public final class Batch {
    static final String FEEDBACK = "feedback";

    /** Raised whenever the same work may get another result from the judge, so that no older one is reused. */
    private static final int GRADING_REVISION = 3;

    private final Judge judge;
    private final Audience audience;
    private final ProblemFolder folder;
    private final ProblemVersion data;
    private final Circumstances run;
    private final Path out;
    private final Copies copies;
    private final Optional<Counterexamples> counterexamples;
    private final String circumstances;

    /**
     * One person's row, and whether it was reused.
     *
     * @param before the verdict that an earlier run gave, if any
     */
    public record Result(Row row, boolean reused, Optional<Verdict> before) {}

    /** The audience is that of the overview and the table; a feedback page is always for a student. */
    public Batch(
            Judge judge,
            ProblemFolder folder,
            ProblemVersion data,
            Rules rules,
            Audience audience,
            Path out,
            boolean withCounterexamples) {
        counterexamples = withCounterexamples
                ? Optional.of(new Counterexamples(new Stress(judge, folder, data, Audience.STUDENT), rules))
                : Optional.empty();
        this.judge = judge;
        this.audience = audience;
        this.folder = folder;
        this.data = data;
        this.out = out;
        run = judge.circumstances(data, rules);
        List<Submission> references =
                folder.references().stream().map(Submissions::read).toList();
        copies = new Copies(references);
        Digest digest = new Digest()
                .add(String.join(
                        " ",
                        run.judge() + "/" + GRADING_REVISION,
                        run.java(),
                        run.isolation().toString(),
                        run.problemSha256(),
                        rules.toString()));
        digest.add(data.limits().toString());
        counterexamples.ifPresent(unused -> digest.add(data.problem().required(Problem.VALIDATOR)));
        data.cases().forEach(stored -> digest.add(stored.id()));
        references.forEach(reference -> digest.add(reference.sha256()));
        circumstances = digest.hex();
    }

    public List<Result> grade(Path source, int jobs, Progress progress) {
        try (Download download = new Download(source, out)) {
            List<Person> people = Roster.of(
                    download.items(), data.problem().contract().anchor().name());
            if (people.isEmpty() || (Files.exists(out) && Files.isSameFile(source, out))) {
                throw new BadInput(
                        people.isEmpty()
                                ? source + " has no submissions in it."
                                : "Choose an --out other than the submissions' own folder.");
            }
            return gradeAll(people, jobs, progress);
        } catch (IOException e) {
            throw BadInput.cannot("read", source, e);
        }
    }

    private List<Result> gradeAll(List<Person> people, int jobs, Progress progress) {

        try (Ledger ledger = new Ledger(out)) {
            List<Result> results = inParallel(people, ledger, jobs, progress);
            List<Row> rows = results.stream().map(Result::row).toList();
            Disk.write(
                    out.resolve("results.json"),
                    stream -> JsonReport.write(run, "submissions", stream, json -> {
                        for (int i = 0; i < rows.size(); i++) {
                            JsonReport.write(rows.get(i), ledger.grade(people.get(i)), json);
                        }
                    }));
            Disk.write(out.resolve("grades.csv"), stream -> GradesCsv.write(rows, stream));
            Disk.write(
                    out.resolve("index.html"),
                    new Overview(run.problem().title(), run.provenance(audience), rows)::write);
            return results;
        } catch (IOException e) {
            throw BadInput.cannot("write to", out, e);
        }
    }

    /** Stops at the first exception, and lets go of the ledger only when nobody is writing to it. */
    private List<Result> inParallel(List<Person> people, Ledger ledger, int jobs, Progress progress) {
        List<String> pages = pageNames(people);
        ExecutorService threads = Executors.newFixedThreadPool(jobs, work -> Background.thread("job", work));
        try {
            CompletionService<Result> finished = new ExecutorCompletionService<>(threads);
            List<Future<Result>> results = IntStream.range(0, people.size())
                    .mapToObj(i -> finished.submit(() -> result(people.get(i), pages.get(i), ledger)))
                    .toList();
            for (int done = 0; done < people.size(); done++) {
                progress.reached(done, people.size(), "graded");
                Background.await(finished.take());
            }
            return results.stream().map(Background::await).toList();
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        } finally {
            threads.shutdownNow();
            Background.awaitToTheEnd(Background.start("jobs-end", () -> threads.awaitTermination(1, TimeUnit.MINUTES)));
        }
    }

    private Result result(Person person, String page, Ledger ledger) {
        Optional<Ledger.Saved> saved = ledger.find(person);
        Optional<Verdict> before = saved.map(Ledger.Saved::verdict);
        String fingerprint = "";
        Grade grade;
        try {
            Submission submission = person.submission();
            fingerprint = fingerprint(person, page, submission);
            if (saved.isPresent()
                    && saved.get().fingerprint().equals(fingerprint)
                    && before.get() != Verdict.JUDGE_ERROR
                    && Files.exists(out.resolve(page))) {
                return new Result(
                        Row.of(
                                person.id(),
                                person.late(),
                                page,
                                saved.get().grade().orElseThrow(),
                                audience),
                        true,
                        before);
            }
            Grade plain = judge.grade(new Job(submission, data, run.rules(), folder::neighbours));
            grade = counterexamples
                    .map(search -> search.addTo(plain, submission))
                    .orElse(plain);
        } catch (JudgeFault unreadable) {
            grade = Grade.faulted(Submission.refused(person.name(), person.source(), ""), unreadable, false);
        }
        Grade noted = copies.note(grade).map(grade::with).orElse(grade);
        // The page comes first, so that a record always has one.
        Disk.write(
                out.resolve(page),
                stream -> Format.HTML.write(run, List.of(noted), Audience.STUDENT, TextReport.PLAIN, stream));
        ledger.save(person, fingerprint, noted);
        return new Result(Row.of(person.id(), person.late(), page, noted, audience), false, before);
    }

    private String fingerprint(Person person, String page, Submission submission) {
        return new Digest()
                .add(circumstances)
                .add(String.join("\n", person.name(), person.source(), String.valueOf(person.late()), page))
                .add(submission.sha256()
                        + submission.files().keySet()
                        + submission.refusal().orElse(""))
                .hex();
    }

    /** Names that any file system and any link can hold. Where two would clash, both get a hash of the id. */
    private static List<String> pageNames(List<Person> people) {
        List<String> slugs = people.stream()
                .map(person -> StringUtils.stripAccents(
                        person.id().equals(person.name()) ? person.id() : person.name() + "-" + person.id()))
                .map(name -> StringUtils.left(
                        StringUtils.strip(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), "-"), 80))
                .toList();
        Map<String, Long> uses = slugs.stream().collect(Collectors.groupingBy(slug -> slug, Collectors.counting()));
        List<String> pages = new ArrayList<>();
        for (int i = 0; i < people.size(); i++) {
            String slug = slugs.get(i);
            boolean clashes = uses.getOrDefault(slug, 0L) > 1 || slug.matches("|con|prn|aux|nul|(com|lpt)\\d");
            pages.add(FEEDBACK + "/" + slug
                    + (clashes
                            ? "_"
                                    + Digest.of(people.get(i).id().getBytes(UTF_8))
                                            .substring(0, 10)
                            : "") + ".html");
        }
        return pages;
    }
}
