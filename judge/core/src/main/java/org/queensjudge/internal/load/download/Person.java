package org.queensjudge.internal.load.download;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.load.submission.Upload;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.submission.Submission;

/**
 * Someone to be graded.
 *
 * @param id unique within a class
 * @param source the item or items that their work came from
 * @param feedbackPath where their system wants a feedback file in a zip, if it takes one for them
 * @param doubt why this may not be all of one person's work
 * @param earlier the files of attempts that a later one has replaced
 */
public record Person(
        Origin origin,
        String id,
        String name,
        boolean late,
        String source,
        List<Submissions.Listing> files,
        Optional<String> feedbackPath,
        Optional<String> doubt,
        List<Submissions.Listing> earlier) {
    /** Whose numbers the ids are. */
    public enum Origin {
        MOODLE,
        CANVAS,
        OTHER
    }

    static Person of(String id, String name, List<Named> own) {
        return new Person(
                Origin.OTHER,
                id,
                name,
                false,
                own.stream().map(named -> named.item().name()).collect(joining(", ")),
                own.stream().map(named -> named.item().as(named.get("file"))).toList(),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    static Person of(Item item) {
        String name = item.folder() ? item.name() : Submission.nameOf(item.name());
        return new Person(
                Origin.OTHER,
                name,
                name,
                false,
                item.name(),
                List.of(item.files()),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    Person from(Origin system, boolean wasLate, Optional<String> path) {
        return new Person(system, id, name, wasLate, source, files, path, doubt, earlier);
    }

    Person called(String otherId, String otherName) {
        return new Person(origin, otherId, otherName, late, source, files, feedbackPath, doubt, earlier);
    }

    Person doubted(String why) {
        return new Person(origin, id, name, late, source, files, feedbackPath, Optional.of(why), earlier);
    }

    Person after(List<Named> attempts) {
        return new Person(
                origin,
                id,
                name,
                late,
                source,
                files,
                feedbackPath,
                doubt,
                of(id, name, attempts).files());
    }

    /** The sources of earlier attempts that the last has no file by the name of, as when a forgotten file was sent alone. */
    public List<String> leftBehind() {
        return earlier.isEmpty()
                ? List.of()
                : sourceNames(earlier)
                        .filter(Predicate.not(sourceNames(files).toList()::contains))
                        .toList();
    }

    private static Stream<String> sourceNames(List<Submissions.Listing> listings) {
        List<Upload> uploads = new ArrayList<>();
        for (Submissions.Listing listing : listings) {
            try {
                uploads.addAll(listing.uploads());
            } catch (IOException onlyForANote) {
                // Reading the submission says what is wrong.
            }
        }
        return uploads.stream()
                .filter(upload -> upload.isArchive() || upload.extension().equals("java"))
                .map(Upload::fileName)
                .distinct();
    }

    /** One unreadable submission is that person's row, not the end of the run. */
    public Submission submission() {
        try {
            return Submissions.gather(name, source, () -> {
                Map<String, Upload> uploads = new LinkedHashMap<>();
                for (Submissions.Listing listing : files) {
                    for (Upload upload : listing.uploads()) {
                        // Two files of one name are both theirs.
                        String path = uploads.containsKey(upload.path())
                                ? uploads.size() + "/" + upload.path()
                                : upload.path();
                        uploads.put(path, upload.at(path));
                    }
                }
                return List.copyOf(uploads.values());
            });
        } catch (IOException e) {
            throw new JudgeFault("cannot read " + source + ": " + BadInput.reason(e));
        }
    }
}
