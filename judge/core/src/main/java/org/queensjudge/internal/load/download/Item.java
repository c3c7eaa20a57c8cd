package org.queensjudge.internal.load.download;

import java.io.IOException;
import java.util.List;
import org.queensjudge.internal.io.Decoding;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.load.submission.Upload;

/**
 * A file, folder or link at the top of a download.
 *
 * @param files those inside a folder by relative path, or a file itself; none for a link
 */
record Item(String name, boolean folder, Submissions.Listing files) {
    /** What is inside a folder; or the file, under the name that its owner gave it. */
    Submissions.Listing as(String fileName) {
        return folder
                ? files
                : () -> files.uploads().stream()
                        .map(upload -> upload.at(fileName))
                        .toList();
    }

    /** Of a file; empty if it cannot be read as text. */
    String text() {
        try {
            List<Upload> all = folder ? List.of() : files.uploads();
            return all.isEmpty()
                    ? ""
                    : Decoding.text(all.get(0).read(20, "a list of submissions"))
                            .orElse("");
        } catch (IOException unreadable) {
            return "";
        }
    }
}
