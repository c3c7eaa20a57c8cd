package org.queensjudge.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.queensjudge.internal.server.storage.PostgresDatabase;

/** Gives each test a site that has yet to be started. All run on SQLite, and again on PostgreSQL unless they are tagged {@code once}. */
abstract class SiteFixture {
    @TempDir
    Path folder;

    TestSite site;
    private final List<TestDatabase> databases = new ArrayList<>();

    @BeforeEach
    void makeSite() {
        site = new TestSite(folder);
        if (Boolean.getBoolean("postgresql")) {
            site.store = sharedDatabase();
        }
    }

    PostgresDatabase sharedDatabase() {
        databases.add(new TestDatabase());
        return databases.get(databases.size() - 1).store;
    }

    /** Makes a database that is not shared with other tests, with these options of {@code CREATE DATABASE}. */
    PostgresDatabase wholeDatabase(String options) {
        databases.add(new TestDatabase(options));
        return databases.get(databases.size() - 1).store;
    }

    @AfterEach
    void stopSite() {
        site.close();
        databases.forEach(TestDatabase::close);
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofMinutes(3))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .untilAsserted(assertion);
    }

    /** The first group of the first match. */
    static String find(String regex, String text) {
        Matcher found = Pattern.compile(regex).matcher(text);
        assertThat(found.find()).as("%s in %s", regex, text).isTrue();
        return found.group(1);
    }
}
