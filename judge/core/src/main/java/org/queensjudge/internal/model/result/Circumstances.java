package org.queensjudge.internal.model.result;

import java.util.List;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.problem.Selection;
import org.queensjudge.internal.process.Jvm;

/** The circumstances of a set of grades, which is what it takes to defend them later. */
public record Circumstances(
        String judge, String java, List<String> isolation, Selection selection, String problemSha256, Rules rules) {
    public static Circumstances of(Engine engine, ProblemVersion data, Rules rules) {
        return new Circumstances(
                Jvm.judgeVersion(),
                Jvm.version(),
                engine.isolation().stream().map(Layer::label).toList(),
                data.selection(),
                data.sha256(),
                rules);
    }

    public Problem problem() {
        return selection.problem();
    }

    /** For the foot of a page. */
    public String provenance() {
        return "Queens Judge " + judge + " on JDK " + java + ", isolation: " + String.join(", ", isolation)
                + ". Problem SHA-256 " + problemSha256 + ".";
    }
}
