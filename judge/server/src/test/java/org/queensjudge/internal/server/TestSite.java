package org.queensjudge.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Assumptions;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.io.DiskFiles;
import org.queensjudge.internal.load.problem.Workspace;
import org.queensjudge.internal.process.ClassDataArchives;
import org.queensjudge.internal.server.accounts.Accounts;
import org.queensjudge.internal.server.accounts.Credentials;
import org.queensjudge.internal.server.accounts.Passwords;
import org.queensjudge.internal.server.queue.JobQueue;
import org.queensjudge.internal.server.storage.DataFolder;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.PostgresDatabase;
import org.queensjudge.internal.server.storage.SiteLocation;
import org.queensjudge.internal.server.web.SiteAddress;
import org.queensjudge.internal.server.web.SiteRole;

/** A site in this JVM, on a port of its own, with a workspace of one small problem. */
final class TestSite implements AutoCloseable {
    static final Path HOME =
            Path.of(System.getProperty("queensjudge.home", "../..")).normalize();

    /** Adds one. It has two examples, and a hidden case with the input {@link #SECRET}. */
    static final String PROBLEM = "next";

    static final String SECRET = "7654321";
    static final String RIGHT = "class Solution { int next(int n) { return n + 1; } }";
    static final String WRONG = "class Solution { int next(int n) { return n + 2; } }";

    private static Judge judge;

    final Path root;
    final DataFolder data;
    SiteLocation store;
    final MovableClock clock = new MovableClock();
    final Client stranger = new Client(this::base);
    SiteAddress address = SiteAddress.of("127.0.0.1", 0, null);
    Site site;

    static final class MovableClock extends Clock {
        private volatile Duration ahead = Duration.ZERO;
        private volatile Instant stopped;

        void stopAt(String instant) {
            stopped = Instant.parse(instant);
        }

        synchronized void advance(Duration time) {
            ahead = ahead.plus(time);
        }

        @Override
        public Instant instant() {
            return stopped != null ? stopped : Instant.now().plus(ahead);
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    }

    TestSite(Path folder) {
        root = folder.resolve("root");
        data = new DataFolder(folder.resolve("data"));
        store = data;
        write("problems/next/problem.json", """
                {"format": 1, "title": "Next", "tags": ["arithmetic"], "showReferences": true,
                 "method": {"name": "next", "parameters": [{"name": "n", "type": "int"}], "returns": "int"},
                 "groups": [{"name": "sample", "points": 1, "timeLimit": "20s"},
                            {"name": "secret", "points": 1, "timeLimit": "20s", "hidden": true}]}""");
        write("problems/next/statement.md", "# Next\n\nReturn the number after `n`.\n");
        write("problems/next/Starter.java", "class Solution {\n    int next(int n) {\n        return 0;\n    }\n}\n");
        write("solutions/next/reference/PlusOne.java", "class PlusOne { int next(int n) { return 1 + n; } }");
        writeCase("sample/1", 1, 2);
        writeCase("sample/2", 5, 6);
        writeCase("secret/1", Integer.parseInt(SECRET), Integer.parseInt(SECRET) + 1);
    }

    /** Its children end with this JVM. */
    static synchronized Judge judge() {
        if (judge == null) {
            // The core's tests make these archives. Without them, workers only start more slowly.
            judge = Judge.forStrangers(new ClassDataArchives(
                    Optional.of(HOME.resolve("judge/core/target/test-archives")), Optional.empty()));
        }
        return judge;
    }

    /** A right solution that sleeps in its first case. */
    static String slow(int millis) {
        return "class Solution { int next(int n) throws Exception { if (n == 1) Thread.sleep(" + millis
                + "); return n + 1; } }";
    }

    void write(String path, String text) {
        DiskFiles.write(root.resolve(path), text);
    }

    void writeCase(String id, int n, int expected) {
        write("testdata/next/" + id + ".json", "{\"input\": {\"n\": " + n + "}, \"expected\": " + expected + "}");
    }

    /** Copies one of the shipped problems in. */
    void add(String problem) throws IOException {
        for (String part : List.of("problems/", "testdata/", "solutions/")) {
            Files.createDirectories(root.resolve(part));
            PathUtils.copyDirectory(HOME.resolve(part + problem), root.resolve(part + problem));
        }
    }

    /** Stops it first, if it is running. */
    TestSite start(int slots) {
        close();
        if (store == data && Files.notExists(data.path())) {
            EmptyDatabase.copyTo(data);
        }
        site = new Site(settings(slots), judge(), () -> new Passwords(64));
        return this;
    }

    /** Adds a grader to a site that was started with none. */
    @SuppressWarnings("FutureReturnValueIgnored") // The site is not upgraded.
    void startGrading(int slots) {
        site.services().grade(slots, new SimpleMeterRegistry());
    }

    SiteSettings settings(int slots) {
        return new SiteSettings(address, store, new Workspace(root), true, slots, false, clock);
    }

    /** The options by which a command finds this site. */
    String options() {
        return store instanceof PostgresDatabase shared ? "--database " + shared.url() : "--data " + data.path();
    }

    String base() {
        return site.address().local();
    }

    String token(String name, SiteRole role) {
        Database database = site.database();
        return database.inTransaction(() -> new Credentials(database, clock)
                .issueToken(new Accounts(database, clock).add(name, role, null), "test"));
    }

    /** A new user's program. */
    Client user(String name, SiteRole role) {
        return stranger.withToken(token(name, role));
    }

    Client student(String name) {
        return user(name, SiteRole.STUDENT);
    }

    /** The running and waiting jobs, as the administrator's overview lists them. */
    List<JobQueue.Entry> jobs() {
        return new JobQueue(site.database()).entries(Integer.MAX_VALUE);
    }

    long count(String tableAndCondition) {
        return site.database().read(sql -> sql.select("SELECT COUNT(*) FROM " + tableAndCondition)
                .mapTo(Long.class)
                .one());
    }

    @Override
    public void close() {
        if (site != null) {
            site.close();
        }
    }

    /** Skips the test with a reason, except in CI, where everything has to run. */
    static void needs(boolean present, String what) {
        if (System.getenv("QUEENS_JUDGE_NO_SKIPS") != null) {
            assertThat(present).as("this test needs " + what).isTrue();
        }
        Assumptions.assumeTrue(present, "this test needs " + what);
    }

    /** Names and contents alternate. */
    static byte[] zip(String... entries) {
        return DiskFiles.bytes(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (int i = 0; i < entries.length; i += 2) {
                    zip.putNextEntry(new ZipEntry(entries[i]));
                    zip.write(entries[i + 1].getBytes(UTF_8));
                }
            }
        });
    }
}
