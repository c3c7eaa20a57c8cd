package org.queensjudge.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.jobs.batch.Batch;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.result.Row;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.report.Format;
import org.queensjudge.internal.report.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Grade a whole class. Run it again to finish or to update.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  judge batch submissions.zip --out results",
            "  judge batch submissions/ --out results --problem subsets --jobs 4"
        })
final class BatchCommand extends GradingCommand {
    private static final int MOST_JOBS = 256;

    @Parameters(
            paramLabel = "DIR|ZIP",
            description = "One entry a person, or a download from Moodle, Canvas or Blackboard.")
    String source = "";

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to put grades and feedback.")
    String out = "";

    @Option(names = "--jobs", paramLabel = "N", description = "How many to grade at once; by default one a processor.")
    int jobs = Math.min(MOST_JOBS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--counterexamples",
            description = "Put a small failing input on each feedback page, as stress finds it.")
    boolean counterexamples;

    BatchCommand(Console console) {
        super(console);
    }

    @Override
    public int run() {
        Format chosen = Format.named(format, List.of(Format.TEXT, Format.JSON));
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new BadInput("--jobs " + jobs + " is not from 1 to " + MOST_JOBS + ".");
        }
        if (source.isBlank() || out.isBlank()) {
            throw new BadInput("A path is blank; give the submissions and the --out folder.");
        }
        protect(List.of(source));
        Path folder = Disk.path(out);
        ProblemFolder from = folder();
        Batch batch = new Batch(
                judge(), from, from.version(selection(from)).validated(), rules(), audience(), folder, counterexamples);
        console.warnOfMissingLayer();
        judge().engine().keepWarm();
        List<Batch.Result> results = batch.grade(Disk.path(source), jobs, console.progress());
        report(stream -> stream.write(
                chosen == Format.JSON
                        ? Disk.read(folder.resolve("results.json"))
                        : summary(results, folder).getBytes(UTF_8)));
        return results.stream().anyMatch(result -> result.row().verdict() == Verdict.JUDGE_ERROR) ? Main.FAULT : 0;
    }

    private static String summary(List<Batch.Result> results, Path folder) {
        long reused = results.stream().filter(Batch.Result::reused).count();
        Table counts = new Table(1);
        results.stream()
                .collect(Collectors.groupingBy(result -> result.row().verdict(), TreeMap::new, Collectors.counting()))
                .forEach((verdict, count) -> counts.add(List.of("  " + verdict.label(), count.toString())));
        StringBuilder text = new StringBuilder(Words.count(results.size(), "submission") + ": "
                + (results.size() - reused) + " graded, " + reused + " unchanged\n" + counts);
        for (Batch.Result result : results) {
            Row row = result.row();
            String who = row.name() + (row.id().equals(row.name()) ? "" : " (" + row.id() + ")");
            result.before()
                    .filter(before -> before != row.verdict())
                    .ifPresent(
                            before -> text.append("Changed: " + who + ": " + before + " -> " + row.verdict() + "\n"));
            if (row.verdict() == Verdict.JUDGE_ERROR) {
                text.append("Not judged: " + who + ": " + row.mistake() + "\n");
            }
        }
        long review =
                results.stream().filter(result -> result.row().needsReview()).count();
        return text + (review == 0 ? "" : review + " to review. ")
                + Printable.line("See " + folder.resolve("index.html") + " and " + folder.resolve("grades.csv")) + "\n";
    }
}
