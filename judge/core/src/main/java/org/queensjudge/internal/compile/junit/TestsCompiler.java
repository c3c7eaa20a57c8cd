package org.queensjudge.internal.compile.junit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.bytecode.ApiGuardInserter;
import org.queensjudge.internal.compile.bytecode.ParsedClasses;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.ClassFiles;
import org.queensjudge.internal.compile.source.CompileError;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.io.RecentlyUsed;
import org.queensjudge.internal.model.problem.Problem;

/** Handles {@link TestsRequest}s in the compiler's process. It keeps what later requests can use again. */
public final class TestsCompiler {
    private static final int MAX_KEPT = 200;
    private static final String UNUSABLE = "one of your classes is damaged, or too large for the judge to check";

    private final Javac javac;
    private final GivenClassesCompiler givenClasses;
    private final TestLibraryJars jars = new TestLibraryJars();

    /** Tests that compiled with no error, by their digest and the submission's {@link ApiDigest}. */
    private final Map<String, CompiledTests> kept = new RecentlyUsed<>(MAX_KEPT);

    public TestsCompiler(Javac javac) {
        this.javac = javac;
        givenClasses = new GivenClassesCompiler(javac);
    }

    public CompiledTests compile(TestsRequest request) {
        try {
            return compile(request, givenClasses.compile(request));
        } catch (GivenClassesCompiler.Unusable e) {
            return request.stopped(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // javac throws an exception of a class that it does not export if a class file mentions one that is
            // missing.
            if (!e.getClass().getName().startsWith("com.sun.tools.javac.")) {
                throw e;
            }
            return request.stopped("the compiler cannot use your class files; hand in all of them, or the sources");
        }
    }

    private CompiledTests compile(TestsRequest request, GivenClassesCompiler.Given given) {
        ClassFiles libraries = jars.classesIn(request.libraries());
        Map<String, byte[]> classes = request.ownClasses();
        classes.putAll(given.classes());
        Map<String, byte[]> submission;
        try {
            submission =
                    SubmissionRenamer.rename(classes, name -> isTaken(name, request, libraries), request.dataFiles());
        } catch (RuntimeException refusedByAsm) {
            return request.stopped(UNUSABLE);
        }
        CompiledTests tests = keptOrCompiled(request, libraries.and(ClassFiles.of(submission)), submission);
        if (tests.failure().isPresent()) {
            return tests;
        }
        try {
            return tests.with(guard(submission, given.classes().keySet(), request))
                    .withOutline(tests.outline().map(outline -> outline.withGivenClasses(given.outline())));
        } catch (ParsedClasses.UnusableClassFile e) {
            return request.stopped(String.valueOf(e.getMessage()));
        } catch (RuntimeException refusedByAsm) {
            return request.stopped(UNUSABLE);
        }
    }

    private CompiledTests keptOrCompiled(TestsRequest request, ClassFiles classPath, Map<String, byte[]> submission) {
        String key = request.tests().digest() + ApiDigest.of(submission);
        boolean isReference = request.outline().isEmpty();
        CompiledTests known = kept.get(key);
        if (known != null && !isReference) {
            return known;
        }
        List<SourceText> sources = new ArrayList<>();
        request.tests().sources().forEach((path, text) -> sources.add(new SourceText(path, text)));
        CompiledTests tests = isReference
                ? againstReference(request, sources, classPath, submission.keySet())
                : againstSubmission(request, sources, classPath, submission.keySet());
        if (tests.failure().isEmpty() && tests.errors().isEmpty()) {
            kept.put(key, tests.withOutline(Optional.empty()));
        }
        return tests;
    }

    private static boolean isTaken(String name, TestsRequest request, ClassFiles libraries) {
        String packageName = ClassFiles.packageOf(name);
        return libraries.inPackage(packageName).containsKey(name)
                || request.dataFiles().contains(name.replace('.', '/') + ".class")
                || request.outline()
                        .filter(outline -> outline.testClasses().contains(name)
                                || (!outline.referenceClasses().contains(name)
                                        && outline.outsideNames()
                                                .contains(StringUtils.substringAfterLast("." + name, '.'))))
                        .isPresent();
    }

    private CompiledTests againstReference(
            TestsRequest request, List<SourceText> sources, ClassFiles classPath, Set<String> reference) {
        AnalysedSources analysed = javac.analyse(sources, classPath, /* baseOnly= */ true);
        boolean baseOnly = analysed.errors().isEmpty();
        analysed = baseOnly ? analysed : javac.analyse(sources, classPath, /* baseOnly= */ false);
        Optional<TestOutline> outline = analysed.errors().isEmpty()
                ? Optional.of(TestOutliner.outline(
                        analysed, sources, new HashSet<>(reference), request.givenClasses(), baseOnly))
                : Optional.empty();
        if (!analysed.errors().isEmpty()) {
            CompileError first = analysed.errors().get(0);
            return request.stopped(first.source().location(first.offset()) + ": "
                    + StringUtils.abbreviate(StringUtils.normalizeSpace(first.message()), 300)
                    + (first.code().equals("compiler.err.doesnt.exist")
                            ? "; if that is a library, put its jar in " + Problem.LIBRARIES + "/"
                            : ""));
        }
        Map<String, byte[]> classes = analysed.generated();
        Optional<String> both =
                classes.keySet().stream().filter(reference::contains).findFirst();
        if (both.isPresent()) {
            return request.stopped("both have a class " + both.get() + "; remove or rename one");
        }
        TestRewriter rewriter = new TestRewriter(classes, request.tests().runDisabled());
        return CompiledTests.of(rewriter, List.of(), Map.of()).withOutline(outline);
    }

    private CompiledTests againstSubmission(
            TestsRequest request, List<SourceText> sources, ClassFiles classPath, Set<String> submitted) {
        PartialCompile compile =
                new PartialCompile(javac, sources, request.outline().orElseThrow(), classPath, submitted);
        Optional<Map<String, byte[]>> classes = compile.run();
        if (classes.isEmpty()) {
            return CompiledTests.failed(compile.edits().errors().get(0));
        }
        TestRewriter rewriter = new TestRewriter(classes.get(), request.tests().runDisabled());
        return CompiledTests.of(
                rewriter, compile.edits().errors(), compile.edits().removed());
    }

    private static Map<String, byte[]> guard(Map<String, byte[]> submission, Set<String> given, TestsRequest request)
            throws ParsedClasses.UnusableClassFile {
        ParsedClasses classes = new ParsedClasses().addAll(submission);
        classes.markSupplied(given.stream().map(name -> name.replace('.', '/')).collect(Collectors.toSet()));
        if (request.guarded()) {
            ApiGuardInserter.insertGuards(classes, request.options());
        }
        Map<String, byte[]> guarded = classes.write();
        guarded.replaceAll(
                (name, bytes) -> given.contains(name) ? bytes : EqualsCheckInserter.insert(bytes, submission));
        return guarded;
    }
}
