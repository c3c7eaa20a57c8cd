package org.queensjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the measures share: a scratch folder, timed processes and the printing of ratios. */
abstract class Bench {
    static final Path BIN = Path.of(System.getProperty("java.home"), "bin");
    static final String JUDGE = Path.of("bin/judge").toAbsolutePath().toString();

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
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) / 1024.0 : 0;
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
}
