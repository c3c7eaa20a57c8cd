package org.queensjudge.internal.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private Database database;

    private record Row(long userId, Instant sent, Optional<Instant> graded) {}

    @BeforeEach
    void open(@TempDir Path folder) {
        database = new DataFolder(folder).open();
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void storesJoinTheTransactionOfTheirOwnThreadOnly() {
        SiteProperties properties = new SiteProperties(database);
        List<String> signals = new ArrayList<>();
        database.signals().listen(Signals.Topic.PROGRESS, signals::add);
        assertThatIllegalStateException()
                .isThrownBy(() -> database.useTransaction(() -> {
                    properties.set(SiteProperties.Name.ADDRESS, "new");
                    database.signalOnCommit(Signals.Topic.PROGRESS, "rolled back");
                    assertThat(properties.get(SiteProperties.Name.ADDRESS)).contains("new");
                    assertThat(CompletableFuture.supplyAsync(() -> properties.get(SiteProperties.Name.ADDRESS))
                                    .join())
                            .isEmpty();
                    throw new IllegalStateException();
                }));
        assertThat(properties.get(SiteProperties.Name.ADDRESS)).isEmpty();
        database.useTransaction(() -> database.signalOnCommit(Signals.Topic.PROGRESS, "committed"));
        assertThat(signals).containsExactly("committed");
    }

    @Test
    void whatPostgresCannotStoreIsEscapedHereToo() {
        SiteProperties properties = new SiteProperties(database);
        properties.set(SiteProperties.Name.ADDRESS, "a\0 \uD83D \uDE00 😀 $1");
        assertThat(properties.get(SiteProperties.Name.ADDRESS)).contains("a\\u0000 \\ud83d \\ude00 😀 $1");
    }

    @Test
    void aLockOutsideATransactionIsRefusedAsItWouldHoldNothing() {
        assertThatIllegalStateException().isThrownBy(() -> database.lock("user 1"));
    }

    @Test
    void aRowFillsAPrivateRecordByItsColumnNames() {
        Row row = database.read(sql -> sql.select("SELECT NULL AS graded, 1500 AS sent, 7 AS user_id")
                .mapTo(Row.class)
                .one());
        assertThat(row).isEqualTo(new Row(7, Instant.ofEpochMilli(1500), Optional.empty()));
    }

    @Test
    void oneRecordIsFilledFromColumnsInDifferentOrders() {
        for (String columns : List.of("1 AS user_id, 2 AS sent, 3 AS graded", "3 AS graded, 1 AS user_id, 2 AS sent")) {
            Row row = database.read(
                    sql -> sql.select("SELECT " + columns).mapTo(Row.class).one());
            assertThat(row).isEqualTo(new Row(1, Instant.ofEpochMilli(2), Optional.of(Instant.ofEpochMilli(3))));
        }
    }
}
