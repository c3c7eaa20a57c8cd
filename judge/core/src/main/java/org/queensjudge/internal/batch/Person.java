package org.queensjudge.internal.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.queensjudge.internal.fault.BadInput;
import org.queensjudge.internal.fault.JudgeFault;
import org.queensjudge.internal.submission.Submission;
import org.queensjudge.internal.submission.Upload;

/**
 * Someone to be graded.
 *
 * @param id unique within a class
 * @param source the item or items that their work came from
 */
record Person(String id, String name, boolean late, String source, List<Submission.Listing> files) {
    Person withId(String other) {
        return new Person(other, name, late, source, files);
    }

    /** One unreadable submission is that person's row, not the end of the run. */
    Submission submission() {
        try {
            return Submission.gather(name, source, () -> {
                List<Upload> uploads = new ArrayList<>();
                for (Submission.Listing listing : files) {
                    uploads.addAll(listing.uploads());
                }
                return uploads;
            });
        } catch (IOException e) {
            throw new JudgeFault("cannot read " + source + ": " + BadInput.reason(e));
        }
    }
}
