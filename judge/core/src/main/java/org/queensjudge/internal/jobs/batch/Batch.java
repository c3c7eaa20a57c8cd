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
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.result.Circumstances;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.report.HtmlReport;
import org.queensjudge.internal.report.JsonReport;
import org.queensjudge.internal.report.Progress;

/** Grades everyone in a download who has no result yet for exactly this work, problem, options and judge. */
public final class Batch {
    static final String FEEDBACK = "feedback";

    private final Engine engine;
    private final ProblemFolder folder;
    private final ProblemVersion data;
    private final Circumstances run;
    private final Path out;
    private final Copies copies;
    private final String circumstances;

    /**
     * One person's row, and whether it was reused.
     *
     * @param before the verdict that an earlier run gave, if any
     */
    public record Result(Row row, boolean reused, Optional<Verdict> before) {}

    public Batch(Engine engine, ProblemFolder folder, ProblemVersion data, Rules rules, Path out) {
        this.engine = engine;
        this.folder = folder;
        this.data = data;
        this.out = out;
        run = Circumstances.of(engine, data, rules);
        List<Submission> references =
                folder.references().stream().map(Submissions::read).toList();
        copies = new Copies(references);
        Digest digest = new Digest()
                .add(String.join(
                        " ",
                        run.judge(),
                        run.java(),
                        run.isolation().toString(),
                        run.problemSha256(),
                        rules.toString()));
        digest.add(data.limits().toString());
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

        try (Ledger ledger = new Ledger(out);
                Judge judge = new Judge(engine, folder, run.rules())) {
            List<String> pages = pageNames(people);
            List<Result> results =
                    Jobs.map(people.size(), jobs, progress, i -> result(people.get(i), pages.get(i), judge, ledger));
            List<Row> rows = results.stream().map(Result::row).toList();
            Disk.write(
                    out.resolve("results.json"),
                    stream -> JsonReport.write(run, "submissions", stream, json -> {
                        for (Person person : people) {
                            ledger.copySubmission(person, json);
                        }
                    }));
            Disk.write(out.resolve("grades.csv"), stream -> GradesCsv.write(rows, stream));
            Disk.write(out.resolve("index.html"), new Overview(run, rows)::write);
            return results;
        } catch (IOException e) {
            throw BadInput.cannot("write to", out, e);
        }
    }

    private Result result(Person person, String page, Judge judge, Ledger ledger) {
        Optional<Ledger.Saved> saved = ledger.find(person);
        Optional<Verdict> before = saved.map(earlier -> earlier.row().verdict());
        String fingerprint = "";
        Grade grade;
        try {
            Submission submission = person.submission();
            fingerprint = fingerprint(person, page, submission);
            if (saved.isPresent()
                    && saved.get().fingerprint().equals(fingerprint)
                    && before.get() != Verdict.JUDGE_ERROR
                    && Files.exists(out.resolve(page))) {
                return new Result(saved.get().row(), true, before);
            }

            grade = judge.grade(submission, data);
        } catch (JudgeFault unreadable) {
            grade = Grade.faulted(
                    Submission.refused(person.name(), person.source(), ""), String.valueOf(unreadable.getMessage()));
        }
        // The page comes first, so that a record always has one. It does not mention copying: that is for a person to
        // say.
        List<Grade> handedOut = List.of(grade.forStudents());
        Disk.write(out.resolve(page), stream -> HtmlReport.write(run, handedOut, stream));
        Grade noted = copies.note(grade).map(grade::withNote).orElse(grade);
        Row row = Row.of(person, noted, page);
        ledger.save(person, new Ledger.Saved(fingerprint, row), noted);
        return new Result(row, false, before);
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
