package org.queensjudge.internal.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.queensjudge.internal.model.fault.BadInput;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A site's database, migrated to this version. What a write has returned from is on disk. */
public final class Database implements AutoCloseable {
    private static final int READERS = 4;
    private static final int BUSY_MILLIS = 20_000;

    /** SQLite has one writer at a time, and waiting for a pool is fair and prompt where its own retries are not. */
    private final HikariDataSource writer;

    private final HikariDataSource readers;
    private final Jdbi writing;
    private final Jdbi reading;

    /** Makes the file if there is none. */
    public Database(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(BUSY_MILLIS);
        config.enforceForeignKeys(true);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        migrate(source, file);
        writer = pool(source, "writer", 1);
        readers = pool(source, "readers", READERS);
        writing = Jdbi.create(writer);
        reading = Jdbi.create(readers);
    }

    private static void migrate(DataSource source, Path file) {
        Flyway flyway = Flyway.configure()
                .dataSource(source)
                .locations("classpath:org/queensjudge/internal/server/storage/migrations")
                .placeholders(Map.of("id", "INTEGER PRIMARY KEY AUTOINCREMENT", "bytes", "BLOB", "instant", "BIGINT"))
                .load();
        try {
            if (Stream.of(flyway.info().applied())
                    .anyMatch(applied -> !applied.getState().isResolved())) {
                throw new BadInput(file + " was written by a newer Queens Judge; use that one, or restore a backup.");
            }
            flyway.migrate();
        } catch (FlywayException e) {
            throw new BadInput("Cannot open " + file + " as a site's database: "
                    + ExceptionUtils.getRootCause(e).getMessage());
        }
    }

    private static HikariDataSource pool(DataSource source, String name, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        // After a full disk SQLite has ended the transaction and its driver has not, so the connection has to go.
        config.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException unused) {
                return SQLExceptionOverride.Override.MUST_EVICT;
            }
        });
        return new HikariDataSource(config);
    }

    public <T> T read(Function<Handle, T> work) {
        return reading.withHandle(work::apply);
    }

    /** One transaction. The work must not start another. */
    public <T> T write(Function<Handle, T> work) {
        return writing.inTransaction(work::apply);
    }

    public void change(Consumer<Handle> work) {
        writing.useTransaction(work::accept);
    }

    /** For a library that runs its own statements. */
    public DataSource dataSource() {
        return writer;
    }

    @Override
    public void close() {
        readers.close();
        writer.close();
    }
}
