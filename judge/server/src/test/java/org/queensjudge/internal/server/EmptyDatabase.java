package org.queensjudge.internal.server;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.apache.commons.io.FileUtils;
import org.queensjudge.internal.server.storage.DataFolder;

/** A data folder whose database has been migrated once for this JVM. Copying it is much quicker than migrating. */
final class EmptyDatabase {
    private static DataFolder original;

    private EmptyDatabase() {}

    static synchronized void copyTo(DataFolder target) {
        try {
            if (original == null) {
                original =
                        new DataFolder(Files.createTempDirectory("empty-site").resolve("data"));
                original.open().close();
                FileUtils.forceDeleteOnExit(original.path().getParent().toFile());
            }
            Files.createDirectories(target.path().getParent());
            Files.copy(original.path(), target.path(), COPY_ATTRIBUTES);
            Files.copy(original.database(), target.database(), COPY_ATTRIBUTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
