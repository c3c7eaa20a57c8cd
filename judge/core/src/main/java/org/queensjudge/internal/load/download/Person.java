package org.queensjudge.internal.jobs.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
 */
record Person(String id, String name, boolean late, String source, List<Submissions.Listing> files) {
    Person withId(String other) {
        return new Person(other, name, late, source, files);
    }

    /** One unreadable submission is that person's row, not the end of the run. */
    Submission submission() {
        try {
            return Submissions.gather(name, source, () -> {
                List<Upload> uploads = new ArrayList<>();
                for (Submissions.Listing listing : files) {
                    uploads.addAll(listing.uploads());
                }
                return uploads;
            });
        } catch (IOException e) {
            throw new JudgeFault("cannot read " + source + ": " + BadInput.reason(e));
        }
    }
}
