package org.queensjudge.internal.compile.junit;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.ClassFiles;
import org.queensjudge.internal.compile.source.CompileError;
import org.queensjudge.internal.compile.source.ImplicitImports;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.io.RecentlyUsed;

/**
 * Compiles the given classes again, against a submission's class files. Tests trust those classes, so they have to come from
 * the problem's own sources, and no name in them may stand for anything else than it does against the reference.
 */
final class GivenClassesCompiler {
    private static final int MAX_KEPT = 200;

    private final Javac javac;

    /** By the tests' digest and the submission's {@link ApiDigest}. */
    private final Map<String, Given> kept = new RecentlyUsed<>(MAX_KEPT);

    /** @param outline is present if the classes were compiled against the reference */
    record Given(Map<String, byte[]> classes, Optional<TestOutline> outline) {}

    /** Says why the given classes cannot be used with this submission. */
    static final class Unusable extends Exception {
        Unusable(String message) {
            super(message);
        }
    }

    private record Attempt(List<SourceText> sources, AnalysedSources analysed) {}

    GivenClassesCompiler(Javac javac) {
        this.javac = javac;
    }

    Given compile(TestsRequest request) throws Unusable {
        if (request.givenClasses().isEmpty()) {
            return new Given(Map.of(), Optional.empty());
        }
        String key = request.tests().digest() + ApiDigest.of(request.classes());
        Given given = kept.get(key);
        if (given == null || request.outline().isEmpty()) {
            given = compileAnew(request);
            kept.put(key, given);
        }
        return given;
    }

    private Given compileAnew(TestsRequest request) throws Unusable {
        Map<String, byte[]> own = request.ownClasses();
        Attempt attempt = analyse(sources(request), ClassFiles.of(own));
        AnalysedSources analysed = attempt.analysed();
        refuseErrors(analysed);
        if (request.outline().isEmpty()) {
            TestOutline outline =
                    TestOutliner.outline(analysed, attempt.sources(), Set.copyOf(own.keySet()), Set.of(), false);
            return new Given(analysed.generated(), Optional.of(outline));
        }
        TestOutline outline =
                request.outline().flatMap(TestOutline::ofGivenClasses).orElseThrow();
        Optional<String> captured =
                CapturedNames.in(analysed, attempt.sources(), outline, own.keySet(), "a given class").values().stream()
                        .findFirst();
        if (captured.isPresent()) {
            throw new Unusable(captured.get());
        }
        Map<String, byte[]> classes = analysed.generate();
        refuseErrors(analysed);
        return new Given(classes, Optional.empty());
    }

    /** A source that was left out of the submission's own compile stays in the list, empty, as the outline counts files. */
    private static List<SourceText> sources(TestsRequest request) {
        return request.tests().given().entrySet().stream()
                .map(file -> new SourceText(file.getKey(), file.getValue()))
                .map(source -> Collections.disjoint(source.classNames(), request.givenClasses())
                        ? new SourceText(source.fileName() + ".java", "")
                        : new SourceText(source.usualPath(), source.text()))
                .toList();
    }

    /** Most given classes need only {@code java.base}, and have their imports. */
    private Attempt analyse(List<SourceText> sources, ClassFiles own) {
        for (boolean baseOnly : List.of(true, false)) {
            AnalysedSources analysed = javac.analyse(sources, own, baseOnly);
            if (analysed.errors().isEmpty()) {
                return new Attempt(sources, analysed);
            }
        }
        List<SourceText> withImports = ImplicitImports.addTo(sources);
        return new Attempt(withImports, javac.analyse(withImports, own, /* baseOnly= */ false));
    }

    private static void refuseErrors(AnalysedSources analysed) throws Unusable {
        Optional<CompileError> error = analysed.errors().stream().findFirst();
        if (error.isPresent()) {
            throw new Unusable("a given class does not compile, at "
                    + error.get().source().location(error.get().offset()) + ": "
                    + StringUtils.abbreviate(
                            StringUtils.normalizeSpace(error.get().message()), 300));
        }
    }
}
