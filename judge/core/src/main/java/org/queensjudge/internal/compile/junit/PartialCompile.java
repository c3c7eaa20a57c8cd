package org.queensjudge.internal.compile.junit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.junit.TestOutline.Place;
import org.queensjudge.internal.compile.junit.TestOutline.Use;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.ClassFiles;
import org.queensjudge.internal.compile.source.CompileError;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;

/** Compiles as much of a group's tests as compiles against one submission. */
final class PartialCompile {
    private static final int MAX_ROUNDS = 30;

    private final Javac javac;
    private final List<SourceText> original;
    private final TestOutline outline;
    private final ClassFiles classPath;
    private final Set<String> submitted;
    private final TestEdits edits;
    private final SubmittedApi api;

    PartialCompile(
            Javac javac, List<SourceText> original, TestOutline outline, ClassFiles classPath, Set<String> submitted) {
        this.javac = javac;
        this.original = original;
        this.outline = outline;
        this.classPath = classPath;
        this.submitted = submitted;
        edits = new TestEdits(original, outline);
        api = new SubmittedApi(
                javac.analyse(List.of(new SourceText("None.java", "")), classPath, /* baseOnly= */ true)
                        .elements(),
                submitted,
                outline.uses());
    }

    TestEdits edits() {
        return edits;
    }

    /** Returns the tests' class files, or nothing if taking parts out does not end the errors. */
    Optional<Map<String, byte[]>> run() {
        // This comes first for two reasons. javac takes seconds over AssertJ's overloads if an argument has no type,
        // and
        // a test must not fall back on the JDK's class of the same name when a submission lacks its own.
        Map<Place, TestCompileError> errors = new LinkedHashMap<>();
        outline.uses().stream()
                .sorted(Comparator.comparingInt(use -> use.place().offset()))
                .forEach(use -> api.missing(use)
                        .ifPresent(summary -> errors.put(use.place(), explained(summary, use.place(), ""))));
        boolean baseOnly = outline.baseOnly();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            edits.takeOut(errors);
            errors.clear();
            List<SourceText> sources = edits.sources();
            AnalysedSources analysed = javac.analyse(sources, classPath, baseOnly);
            if (analysed.errors().isEmpty()) {
                CapturedNames.in(analysed, sources, outline, submitted, "the test")
                        .forEach((place, summary) -> errors.put(place, explained(summary, place, "")));
                Map<String, byte[]> classes = errors.isEmpty() ? analysed.generate() : Map.of();
                if (errors.isEmpty() && analysed.errors().isEmpty()) {
                    return Optional.of(classes);
                }
            }
            if (baseOnly
                    && analysed.errors().stream().anyMatch(error -> error.code().equals("compiler.err.cant.access"))) {
                // The submission's methods mention a class of another module.
                baseOnly = false;
                continue;
            }
            for (CompileError error : analysed.errors()) {
                Place place = new Place(
                        sources.indexOf(error.source()), error.source().inOriginal(error.offset()));
                errors.putIfAbsent(place, explained(summaryOf(error, place), place, error.message()));
            }
        }
        return Optional.empty();
    }

    /** Blames the nearest use on the same line whose declaration differs from the reference's. */
    private String summaryOf(CompileError error, Place place) {
        SourceText source = original.get(place.file());
        int lineStart = source.text().lastIndexOf('\n', place.offset() - 1);
        int lineEnd = (source.text() + "\n").indexOf('\n', place.offset());
        return outline.uses().stream()
                .filter(use -> use.place().file() == place.file()
                        && use.place().offset() > lineStart
                        && use.place().offset() < lineEnd)
                .sorted(Comparator.comparingInt(
                        (Use use) -> Math.abs(use.place().offset() - place.offset())))
                .flatMap(use -> api.difference(use).stream())
                .findFirst()
                .orElse("the test does not compile with your code: "
                        + StringUtils.abbreviate(StringUtils.substringBefore(error.message(), "\n"), 200));
    }

    private TestCompileError explained(String summary, Place place, String message) {
        SourceText source = original.get(place.file());
        int offset = Math.min(place.offset(), source.text().length());
        // With a library's many overloads, the rest of javac's message fills pages.
        String said = message.isEmpty()
                ? ""
                : "\nThe compiler says: " + StringUtils.abbreviate(StringUtils.substringBefore(message, "\n"), 300);
        return new TestCompileError(summary, source.location(offset) + "\n" + source.pointAt(offset) + said);
    }
}
