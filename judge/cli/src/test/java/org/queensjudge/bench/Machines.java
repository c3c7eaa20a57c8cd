package org.queensjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Graders in processes of their own, each held to one processor, that share only PostgreSQL with the site. */
final class Machines extends Bench {
    private static final int BATCH = 200;
    private static final int AT_ONCE = 10;
    private static final double MILLIS_PER_TICK = 10;

    Machines(Path scratch) {
        super(scratch);
    }

    private record Grader(Process process) implements AutoCloseable {
        static Grader on(int processor, Served site) throws IOException {
            Process process = new ProcessBuilder(
                            "taskset",
                            "-c",
                            String.valueOf(processor),
                            JUDGE,
                            "work",
                            "--database",
                            site.database,
                            "--slots",
                            "1")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (process.inputReader(UTF_8).readLine() == null) {
                throw new IllegalStateException("a grader did not start");
            }
            return new Grader(process);
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    @SuppressWarnings("try") // A grader works for as long as it is open.
    void graders() throws Exception {
        double[][] rates = new double[2][3];
        try (Served site = Served.shared(scratch, BATCH);
                Connection database = Served.connect(site.database);
                Grader first = Grader.on(0, site)) {
            drain(site, database);
            for (int round = 0; round < 3; round++) {
                rates[0][round] = drain(site, database);
                try (Grader second = Grader.on(1, site)) {
                    drain(site, database);
                    rates[1][round] = drain(site, database);
                }
            }
        }
        report("two graders against one", median(rates[1]), median(rates[0]), "a second");
    }

    /** Verdicts a second, from when the last of a batch has been received. */
    private double drain(Served site, Connection database) throws Exception {
        inTens(BATCH, user -> site.submit(user, solution()));
        String waiting = "SELECT COUNT(*) FROM scheduled_tasks";
        double left = number(database, waiting);
        long start = System.currentTimeMillis();
        while (number(database, waiting) > 0) {
            Thread.sleep(500);
        }
        if (number(database, "SELECT COUNT(*) FROM submissions WHERE verdict IS DISTINCT FROM 'ACCEPTED'") > 0) {
            throw new IllegalStateException("a right solution was not accepted");
        }
        return 1000 * left / (number(database, "SELECT MAX(finished_at) FROM judgings") - start);
    }

    @SuppressWarnings("try")
    void remote() throws Exception {
        try (Served site = Served.shared(scratch, AT_ONCE);
                Connection database = Served.connect(site.database);
                Grader grader = Grader.on(0, site)) {
            inTens(2 * AT_ONCE, user -> site.solve(1 + user % AT_ONCE, solution()));
            Thread.sleep(3000);
            inTurns("submit to a grader's start", this::baseline, () -> {
                String source = solution();
                long start = System.nanoTime();
                CompletableFuture<String> solved = site.solve(1, source);
                while (number(database, "SELECT COUNT(*) FROM scheduled_tasks WHERE picked") == 0 && !solved.isDone()) {
                    Thread.sleep(1);
                }
                double seconds = since(start);
                solved.join();
                // The next worker starts now, and must not slow the baseline down.
                Thread.sleep(500);
                return seconds;
            });
        }
    }

    /** What a submission that is watched to its end takes from each part of a site. */
    void costs() throws Exception {
        int count = 2 * BATCH;
        try (Served site = Served.shared(scratch, count);
                Connection database = Served.connect(site.database);
                Grader grader = Grader.on(0, site)) {
            ProcessHandle postgres = ProcessHandle.of((long) number(database, "SELECT pg_backend_pid()"))
                    .flatMap(ProcessHandle::parent)
                    .orElseThrow();
            double[][] used = new double[2][];
            for (int round = 0; round < used.length; round++) {
                inTens(count, user -> site.solve(user, solution()));
                used[round] = new double[] {
                    cpuMillis(grader.process().toHandle()),
                    cpuMillis(site.process.toHandle()),
                    cpuMillis(postgres),
                    number(database, "SELECT pg_database_size(current_database())") / 1024,
                    number(database, "SELECT pg_current_wal_lsn() - '0/0'") / 1024
                };
            }
            double[] each = new double[used[0].length];
            Arrays.setAll(each, i -> (used[1][i] - used[0][i]) / count);
            report("CPU, grader against baseline", each[0], 1000 * baseline(), "ms");
            report("  web process against grader", each[1], each[0], "ms");
            report("  database against grader", each[2], each[0], "ms");
            report("  stored against logged", each[3], each[4], "KB");
        }
    }

    private interface Request {
        CompletableFuture<String> by(int user) throws IOException;
    }

    private static void inTens(int users, Request request) throws IOException {
        for (int done = 0; done < users; done += AT_ONCE) {
            CompletableFuture<?>[] ten = new CompletableFuture<?>[AT_ONCE];
            for (int i = 0; i < ten.length; i++) {
                ten[i] = request.by(done + i + 1);
            }
            CompletableFuture.allOf(ten).join();
        }
    }

    /** With its children, living and ended. */
    private static double cpuMillis(ProcessHandle process) {
        return Stream.concat(Stream.of(process), process.descendants())
                .mapToDouble(each -> {
                    try {
                        String stat = Files.readString(Path.of("/proc/" + each.pid() + "/stat"));
                        return Arrays.stream(
                                                stat.substring(stat.lastIndexOf(')') + 2)
                                                        .split(" "),
                                                11,
                                                15)
                                        .mapToLong(Long::parseLong)
                                        .sum()
                                * MILLIS_PER_TICK;
                    } catch (IOException gone) {
                        return 0;
                    }
                })
                .sum();
    }

    private static double number(Connection database, String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getDouble(1);
        }
    }
}
