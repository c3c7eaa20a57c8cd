package org.queensjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the measures share: a scratch folder, timed processes and the printing of ratios. */
abstract class Bench {
    static final Path BIN = Path.of(System.getProperty("java.home"), "bin");
    static final String JUDGE = Path.of("bin/judge").toAbsolutePath().toString();

    private static final int ROUNDS = 7;
    static final Path REFERENCES = Path.of("solutions/n-queens/reference");
    private static final List<String> STYLES =
            List.of("RowScan", "MarkerArrays", "Iterative", "ColumnStack", "IterativeInPlace");

    private static final AtomicInteger SERIAL = new AtomicInteger();

    final Path scratch;

    record Run(double seconds, double peakMegabytes, double withCompilerMegabytes, String out) {}

    Bench(Path scratch) {
        this.scratch = scratch;
    }

    Run run(boolean watchMemory, String... command) throws Exception {
        Path out = Files.createTempFile(scratch, "out", "");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(out.toFile())
                .start();
        double own = 0;
        double compiler = 0;
        List<ProcessHandle> compilers = List.of();
        while (!process.waitFor(watchMemory ? 50 : Long.MAX_VALUE, TimeUnit.MILLISECONDS)) {
            own = Math.max(own, peakMegabytes(process.toHandle()));
            // Listing children reads all of /proc, on a processor that the judge needs.
            if (compilers.isEmpty()) {
                compilers = process.children()
                        .filter(child -> child.info().commandLine().orElse("").endsWith("CompilerMain"))
                        .toList();
            }
            compiler = Math.max(
                    compiler,
                    compilers.stream().mapToDouble(Bench::peakMegabytes).sum());
        }
        Run run = new Run(since(start), own, own + compiler, Files.readString(out));
        if (process.exitValue() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed:\n" + run.out());
        }
        return run;
    }

    private static double peakMegabytes(ProcessHandle process) {
        return status(process, "VmHWM") / 1024;
    }

    static double status(ProcessHandle process, String field) {
        try {
            Matcher found = Pattern.compile(field + ":\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return found.find() ? Long.parseLong(found.group(1)) : 0;
        } catch (IOException gone) {
            return 0;
        }
    }

    static void report(String name, double product, double baseline, String unit) {
        System.out.printf(
                Locale.ROOT,
                "%-30s %8.2f against %.2f %s: ratio %.3f%n",
                name,
                product,
                baseline,
                unit,
                product / baseline);
    }

    static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    Run batchOf(int size, boolean watchMemory) throws Exception {
        Path people = Files.createTempDirectory(scratch, "class");
        for (int i = 0; i < size; i++) {
            Files.writeString(people.resolve("p" + i + ".java"), solution());
        }
        Run run = run(watchMemory, JUDGE, "batch", people.toString(), "--out", people + "-out", "--jobs", "2");
        if (!run.out().replaceAll("[ ,]", "").contains("ACCEPTED" + size)) {
            throw new IllegalStateException(run.out());
        }
        return run;
    }

    double baseline() throws Exception {
        Path folder = fresh();
        Path main = Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) {
                        System.out.println(new Solution().solveNQueens(Integer.parseInt(args[0])));
                    }
                }
                """);
        long start = System.nanoTime();
        run(
                false,
                BIN.resolve("javac").toString(),
                main.toString(),
                folder.resolve("Solution.java").toString());
        for (int n = 1; n <= 9; n++) {
            run(false, BIN.resolve("java").toString(), "-cp", folder.toString(), "Main", String.valueOf(n));
        }
        return since(start);
    }

    /** A folder with a solution that no other has. */
    Path fresh() throws IOException {
        Path folder = Files.createTempDirectory(scratch, "one");
        Files.writeString(folder.resolve("Solution.java"), solution());
        return folder;
    }

    String solution() throws IOException {
        int number = SERIAL.incrementAndGet();
        String style = STYLES.get(number % STYLES.size());
        return Files.readString(REFERENCES.resolve(style + ".java"))
                .replace("class " + style + " {", "class Solution { int serial = " + number + ";");
    }

    static void inTurns(String name, Callable<Double> baseline, Callable<Double> product) throws Exception {
        double[][] seconds = new double[2][ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            seconds[0][i] = baseline.call();
            seconds[1][i] = product.call();
        }
        report(name, median(seconds[1]), median(seconds[0]), "s");
    }
}
