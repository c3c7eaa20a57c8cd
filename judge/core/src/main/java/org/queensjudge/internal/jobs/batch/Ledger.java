package org.queensjudge.internal.jobs.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.io.Json;
import org.queensjudge.internal.io.JsonTree;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.report.JsonReport;

/** The results so far: one file a person under {@code state/}, written whole or not at all. It locks the folder. */
final class Ledger implements Closeable {
    private static final int FORMAT = 1;

    private final Path folder;
    private final FileChannel lock;

    /** @param fingerprint covers everything that the result depended on */
    record Saved(String fingerprint, Row row) {}

    Ledger(Path out) throws IOException {
        folder = Files.createDirectories(out.resolve("state"));
        lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (isLockedElsewhere()) {
            lock.close();
            throw new BadInput("Another run is writing to " + out + "; wait for it, or choose another --out.");
        }
        for (Path written : List.of(out, folder, Files.createDirectories(out.resolve(Batch.FEEDBACK)))) {
            try (DirectoryStream<Path> leftByAKill = Files.newDirectoryStream(written, ".*.partial")) {
                leftByAKill.forEach(Disk::delete);
            }
        }
    }

    private boolean isLockedElsewhere() {
        try {
            return lock.tryLock() == null;
        } catch (IOException noLocksOnThisFileSystem) {
            return false;
        }
    }

    private Path file(Person person) {
        return folder.resolve(Digest.of(person.id().getBytes(UTF_8)).substring(0, 24) + ".json");
    }

    /** Nothing if there is no record or it is damaged: either way the person is graded again. */
    Optional<Saved> find(Person person) {
        Path file = file(person);
        JsonTree json;
        try {
            json = JsonTree.read(file, Disk.read(file));
            if (json.get("format").number() <= FORMAT) {
                return Optional.of(new Saved(json.get("fingerprint").text(), row(json)));
            }
        } catch (BadInput | IllegalArgumentException unusable) {
            return Optional.empty();
        }
        throw json.get("format").complaint("a newer judge wrote this; use that one, or choose another --out.");
    }

    private static Row row(JsonTree json) {
        JsonTree submission = json.get("submission");
        return new Row(
                submission.get("id").text(),
                submission.get("name").text(),
                Verdict.valueOf(submission.get("verdict").text()),
                submission.get("score").number(),
                submission.flag("late", false),
                submission.flag("needsReview", false),
                json.get("notes").text(),
                submission.get("feedback").text(),
                json.get("mistake").text(),
                json.get("failedCases").texts());
    }

    void save(Person person, Saved saved, Grade grade) {
        Row row = saved.row();
        Disk.write(file(person), stream -> {
            try (JsonGenerator out = Json.pretty(stream)) {
                out.writeStartObject();
                out.writeNumberField("format", FORMAT);
                out.writeStringField("fingerprint", saved.fingerprint());
                out.writeStringField("notes", row.notes());
                out.writeStringField("mistake", row.mistake());
                Json.writeStrings(out, "failedCases", row.failedCases());
                out.writeObjectFieldStart("submission");
                out.writeStringField("id", row.id());
                out.writeBooleanField("late", row.late());
                out.writeBooleanField("needsReview", row.needsReview());
                out.writeStringField("feedback", row.feedback());
                JsonReport.writeFields(grade, out);
                out.writeEndObject();
                out.writeEndObject();
            }
        });
    }

    /** Streams a person's part of {@code results.json}, so that a class of any size needs no more memory. */
    void copySubmission(Person person, JsonGenerator out) throws IOException {
        try (InputStream stream = Files.newInputStream(file(person));
                JsonParser in = Json.parser(stream)) {
            in.nextToken();
            while (!in.nextValue().isStructEnd()) {
                if (in.currentName().equals("submission")) {
                    out.copyCurrentStructure(in);
                } else {
                    in.skipChildren();
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
