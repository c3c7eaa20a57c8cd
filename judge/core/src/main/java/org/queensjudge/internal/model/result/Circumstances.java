package org.queensjudge.internal.model.result;

import java.util.List;
import org.queensjudge.internal.model.problem.Group;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.Selection;

/** The circumstances of a set of grades, which is what it takes to defend them later. */
public record Circumstances(
        String judge, String java, List<String> isolation, Selection selection, String problemSha256, Rules rules) {

    public Problem problem() {
        return selection.problem();
    }

    /** For the foot of a page. A digest would let a student test guesses at a hidden case, or at its seed. */
    public String provenance(Audience audience) {
        boolean secret =
                audience == Audience.STUDENT && problem().groups().stream().anyMatch(Group::hidden);
        return "Queens Judge " + judge + " on JDK " + java + ", isolation: " + String.join(", ", isolation) + "."
                + (secret ? "" : " Problem SHA-256 " + problemSha256 + ".");
    }
}
