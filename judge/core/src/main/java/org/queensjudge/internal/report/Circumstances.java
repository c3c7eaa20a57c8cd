package org.queensjudge.internal.report;

import java.util.List;
import org.queensjudge.internal.grade.Rules;
import org.queensjudge.internal.jvm.Jvm;
import org.queensjudge.internal.problem.Problem;
import org.queensjudge.internal.problem.Selection;
import org.queensjudge.internal.problem.TestData;
import org.queensjudge.internal.run.Engine;
import org.queensjudge.internal.run.Layer;

/** The circumstances of a set of grades, which is what it takes to defend them later. */
public record Circumstances(
        String judge, String java, List<String> isolation, Selection selection, String problemSha256, Rules rules) {
    public static Circumstances of(Engine engine, TestData data, Rules rules) {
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
