package org.queensjudge.internal.load.download;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 */
public record Person(
        Origin origin,
        String id,
        String name,
        boolean late,
        String source,
        List<Submissions.Listing> files,
        Optional<String> feedbackPath,
        Optional<String> doubt) {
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
                Optional.empty());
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
                Optional.empty());
    }

    Person from(Origin system, boolean wasLate, Optional<String> path) {
        return new Person(system, id, name, wasLate, source, files, path, doubt);
    }

    Person called(String otherId, String otherName) {
        return new Person(origin, otherId, otherName, late, source, files, feedbackPath, doubt);
    }

    Person doubted(String why) {
        return new Person(origin, id, name, late, source, files, feedbackPath, Optional.of(why));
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
