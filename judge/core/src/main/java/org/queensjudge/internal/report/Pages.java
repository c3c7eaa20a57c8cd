package org.queensjudge.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Printable;

/** Fills in the HTML templates. They escape everything, and no page has a script or loads anything. */
public final class Pages {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withLoader(name -> new StringReader(Disk.resource(Pages.class, name + ".html")));
    private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();

    private Pages() {}

    /** Writes a page from a model that has at least a title and a footer. */
    public static void write(String name, Map<String, ?> model, OutputStream stream) throws IOException {
        Template template =
                TEMPLATES.computeIfAbsent(name, unused -> COMPILER.compile(Disk.resource(Pages.class, name + ".html")));
        stream.write(template.execute(model).getBytes(UTF_8));
    }

    /** What the verdict template shows. The sign says what the colour does. */
    public static Map<String, Object> verdict(Verdict verdict) {
        String style = verdict == Verdict.ACCEPTED
                ? "good"
                : verdict == Verdict.SKIPPED || verdict == Verdict.JUDGE_ERROR ? "unsure" : "bad";
        return Map.of(
                "label",
                verdict.label(),
                "style",
                style,
                "sign",
                style.equals("good") ? "✓" : style.equals("bad") ? "✗" : "?");
    }

    /** What the sources template shows. */
    public static List<Map<String, Object>> sources(Map<String, String> sources) {
        return sources.entrySet().stream()
                .map(source -> Map.<String, Object>of(
                        "path", Printable.line(source.getKey()),
                        "lines",
                                Printable.lines(source.getValue())
                                        .stripTrailing()
                                        .lines()
                                        .map(String::stripTrailing)
                                        .toList()))
                .toList();
    }
}
