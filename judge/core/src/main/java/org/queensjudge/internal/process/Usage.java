package org.queensjudge.internal.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/** What a child has used so far, as the operating system tells it. What it does not tell is {@link #UNKNOWN}. */
public record Usage(long cpuNanos, long residentBytes, long threads) {
    public static final long UNKNOWN = -1;

    private static final boolean HAS_PROC = new File("/proc/self/stat").exists();

    /** Linux reports CPU time in hundredths of a second on every architecture that Java runs on. */
    private static final long TICK_NANOS = 10_000_000;

    // Fields of proc_pid_stat(5), counted from the one after the command's name.
    private static final int USER_TICKS = 11;
    private static final int SYSTEM_TICKS = 12;

    public static long cpuNanos(Process process) {
        if (!HAS_PROC) {
            return process.info().totalCpuDuration().map(Duration::toNanos).orElse(UNKNOWN);
        }
        String[] fields = StringUtils.substringAfterLast(read("/proc/" + process.pid() + "/stat"), ") ")
                .split(" ");
        return fields.length <= SYSTEM_TICKS
                ? UNKNOWN
                : (Long.parseLong(fields[USER_TICKS]) + Long.parseLong(fields[SYSTEM_TICKS])) * TICK_NANOS;
    }

    public static Usage of(Process process) {
        String status = HAS_PROC ? read("/proc/" + process.pid() + "/status") : "";
        long kilobytes = field(status, "\nVmRSS:");
        return new Usage(cpuNanos(process), kilobytes < 0 ? UNKNOWN : kilobytes << 10, field(status, "\nThreads:"));
    }

    /** The longest that any of a child's threads has been ready to run with no processor to run on. */
    public static long waitedNanos(Process process) {
        File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
        long longest = UNKNOWN;
        for (File thread : threads == null ? new File[0] : threads) {
            String[] fields = read(thread + "/schedstat").split(" ");
            longest = fields.length < 2 ? longest : Math.max(longest, Long.parseLong(fields[1]));
        }
        return longest;
    }

    private static long field(String status, String label) {
        String line = StringUtils.substringBetween(status, label, "\n");
        return line == null ? UNKNOWN : Long.parseLong(StringUtils.getDigits(line));
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(4096), StandardCharsets.ISO_8859_1);
        } catch (IOException processIsGone) {
            return "";
        }
    }
}
