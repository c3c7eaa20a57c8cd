package org.queensjudge.internal.jobs.batch;

import org.queensjudge.internal.load.submission.Submissions;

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
}
