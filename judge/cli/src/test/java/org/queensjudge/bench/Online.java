package org.queensjudge.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The server's measures. Their clients run on the same processors as the server. */
final class Online extends Bench {
    private static final int CROWD = 300;
    private static final int WARM_UP = 5;
    private static final List<String> PAGES =
            List.of("/", "/problems/n-queens", "/submissions", "/problems/n-queens/board", "/api/v1/submissions");

    Online(Path scratch) {
        super(scratch);
    }

    /** As a server is that has been up for a while. */
    private Served started(int users) throws Exception {
        Served site = Served.alone(scratch, users);
        for (int i = 0; i < WARM_UP; i++) {
            site.solve(1, solution()).join();
            site.get(1, PAGES.get(i % PAGES.size())).join();
        }
        Thread.sleep(5000);
        return site;
    }

    void submit() throws Exception {
        try (Served site = started(1)) {
            inTurns("submit to verdict", this::baseline, () -> {
                String source = solution();
                long start = System.nanoTime();
                site.solve(1, source).join();
                double seconds = since(start);
                // The next worker starts now, and must not slow the baseline down.
                Thread.sleep(500);
                return seconds;
            });
        }
    }

    void crowd() throws Exception {
        double[][] figures = new double[4][3];
        for (int round = 0; round < 3; round++) {
            figures[0][round] = CROWD / batchOf(CROWD, false).seconds();
            figures[1][round] = baseline();
            try (Served site = started(CROWD)) {
                List<String> sources = new ArrayList<>();
                for (int i = 0; i < CROWD; i++) {
                    sources.add(solution());
                }
                long start = System.nanoTime();
                CompletableFuture<Double> seconds = CompletableFuture.allOf(IntStream.range(0, CROWD)
                                .mapToObj(i -> site.solve(i + 1, sources.get(i)))
                                .toArray(CompletableFuture<?>[]::new))
                        .thenApply(unused -> since(start));
                List<CompletableFuture<Double>> pages = new ArrayList<>();
                // At a steady rate, so that a slow page does not spare the server the next ones.
                while (!seconds.isDone()) {
                    long asked = System.nanoTime();
                    pages.add(site.get(1 + pages.size() % CROWD, PAGES.get(pages.size() % PAGES.size()))
                            .thenApply(unused -> since(asked)));
                    Thread.sleep(100);
                }
                figures[2][round] = CROWD / seconds.join();
                figures[3][round] = pages.stream()
                        .mapToDouble(CompletableFuture::join)
                        .sorted()
                        .toArray()[pages.size() * 95 / 100];
            }
        }
        report("300 at once, against batch", median(figures[2]), median(figures[0]), "a second");
        report("  pages, 95th percentile", median(figures[3]), median(figures[1]), "s");
    }

    void lists() throws Exception {
        try (Served small = filled(100_000);
                Served large = filled(1_000_000)) {
            for (String page : PAGES) {
                double[][] millis = new double[2][300];
                for (int i = 0; i < 2 * millis[0].length; i++) {
                    long start = System.nanoTime();
                    (i % 2 == 0 ? small : large).get(1 + i / 2, page).join();
                    millis[i % 2][i / 2] = 1000 * since(start);
                }
                report(page, median(millis[1]), median(millis[0]), "ms");
            }
        }
    }

    /** The same thousand users have made them all, half to one problem; one in ten has been compared. */
    private Served filled(int submissions) throws Exception {
        Served site = started(1000);
        site.post(1, "/submissions/1/compare", "").join();
        site.execute(
                "UPDATE timings SET finished = TRUE, ratio = 1, low = 1, high = 1, millis = 1",
                "DELETE FROM scheduled_tasks",
                """
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d),
                p AS (SELECT id, version_id, ROW_NUMBER() OVER (ORDER BY id <> 'n-queens') - 1 AS place FROM problems)
                INSERT INTO submissions (user_id, problem_id, version_id, received_at, file_name, sha256, judging, verdict, score)
                SELECT 1 + i %% 1000, p.id, p.version_id, i, 'Solution.java', '', 1, IIF(i %% 3 = 0, 'ACCEPTED', 'WRONG_ANSWER'), 0
                FROM n JOIN p ON p.place = IIF(i / 1000 %% 2 = 0, 0, i / 2000 %% 10) ORDER BY i""".formatted(submissions),
                """
                INSERT INTO timings (board, version_id, submission_id, user_id, finished, ratio, low, high, millis)
                SELECT (SELECT board FROM timings), version_id, id, user_id, TRUE, r, r * 0.9, r * 1.1, r
                FROM (SELECT *, 1 + id * 7919 % 100003 / 1000.0 AS r FROM submissions)
                WHERE problem_id = 'n-queens' AND verdict = 'ACCEPTED' AND id > 100 AND id / 7 % 2 = 0""");
        return site;
    }

    void endurance() throws Exception {
        try (Served site = started(10)) {
            double[] early = holdings(site, 500);
            double[] late = holdings(site, 4500);
            report("5,000 against 500, memory", late[0], early[0], "MB");
            report("  with its children", late[1], early[1], "MB");
            report("  threads", late[2], early[2], "");
            report("  descriptors", late[3], early[3], "");
        }
    }

    /** What the server holds a moment after so many more submissions. */
    private double[] holdings(Served site, int submissions) throws Exception {
        for (int i = 0; i < submissions / 10; i++) {
            CompletableFuture<?>[] ten = new CompletableFuture<?>[10];
            for (int user = 1; user <= ten.length; user++) {
                ten[user - 1] = site.solve(user, solution());
            }
            CompletableFuture.allOf(ten).join();
        }
        Thread.sleep(2000);
        ProcessHandle server = site.process.toHandle();
        double own = status(server, "VmRSS") / 1024;
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + server.pid(), "fd"))) {
            return new double[] {
                own,
                own
                        + server.descendants()
                                .mapToDouble(child -> status(child, "VmRSS") / 1024)
                                .sum(),
                status(server, "Threads"),
                (double) descriptors.count()
            };
        }
    }
}
