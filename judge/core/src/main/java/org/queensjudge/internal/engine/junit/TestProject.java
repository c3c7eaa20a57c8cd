package org.queensjudge.internal.engine.junit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.ProblemCompileOptions;
import org.queensjudge.internal.compile.junit.ClassesRequest;
import org.queensjudge.internal.compile.junit.TestOutline;
import org.queensjudge.internal.compile.junit.TestsRequest;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.compile.source.TestedNames;
import org.queensjudge.internal.compile.source.Token;
import org.queensjudge.internal.engine.run.WorkerSpec;
import org.queensjudge.internal.io.TextDecoder;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.problem.CodeRules;
import org.queensjudge.internal.model.problem.JUnitExercise;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.TestGroup;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.process.CacheFolder;
import org.queensjudge.internal.worker.junit.TestFeature;

/** What all jobs on one version of a JUnit problem share: its tests, its libraries, and the worker that they need. */
final class TestProject {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    private final Problem problem;
    private final JUnitExercise exercise;
    private final TestLibraries builtIn;
    private final Map<String, GroupTests> groups = new LinkedHashMap<>();
    private final Set<String> referenceClasses = new HashSet<>();
    private final Set<String> referenceNames = new HashSet<>(Set.of("equals", "hashCode", "toString"));
    private final Set<String> readyMade = new HashSet<>();
    private final Set<String> givenClasses = new HashSet<>();
    private final Map<String, String> libraryDigests = new LinkedHashMap<>();
    private final Set<TestFeature> features;

    TestProject(Problem problem, JUnitExercise exercise, TestLibraries builtIn) {
        this.problem = problem;
        this.exercise = exercise;
        this.builtIn = builtIn;
        problem.groups().forEach(group -> groups.put(group.name(), GroupTests.of(problem, exercise, group)));
        problem.given().forEach((path, text) -> givenClasses.addAll(new SourceText(path, text).classNames()));
        readReference();
        forgetPrivateClasses();
        exercise.libraries().read().forEach((path, bytes) -> {
            if (path.endsWith(".jar")) {
                libraryDigests.put(path, Digest.of(bytes));
                requireJar(path);
            }
        });
        features = TestWorkers.featuresOf(groups.values().stream()
                .flatMap(group -> group.sources().values().stream())
                .toList());
    }

    private void readReference() {
        Set<String> code = new HashSet<>();
        exercise.reference().read().forEach((path, bytes) -> TextDecoder.text(bytes)
                .map(text -> new SourceText(path, text))
                .ifPresent(source -> {
                    // The author's own tests may lie beside the solution, and the compiler leaves them out.
                    if (!source.importsTestLibrary()) {
                        referenceClasses.addAll(source.classNames());
                        source.code().stream()
                                .filter(Token::isIdentifier)
                                .map(Token::text)
                                .forEach(referenceNames::add);
                    }
                    code.add(Token.join(source.code()));
                }));
        problem.starterFiles().forEach((path, text) -> {
            SourceText source = new SourceText(path, text);
            if (code.contains(Token.join(source.code()))
                    || Collections.disjoint(source.classNames(), referenceClasses)) {
                readyMade.add(path);
            }
        });
    }

    /** A class that only the reference mentions is no part of the exercise, and a student's may have its name by chance. */
    private void forgetPrivateClasses() {
        Set<String> words = Stream.concat(
                        groups.values().stream().map(GroupTests::sources),
                        Stream.of(problem.given(), problem.starterFiles()))
                .flatMap(sources -> sources.values().stream())
                .flatMap(text -> WORD.matcher(text).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        referenceClasses.removeIf(name -> !words.contains(StringUtils.substringAfterLast("." + name, '.')));
    }

    private void requireJar(String path) {
        try {
            new ZipFile(library(path).toFile()).close();
        } catch (IOException e) {
            throw new BrokenProblem(Problem.LIBRARIES + "/" + path + " of " + problem.id()
                    + " is not a jar, or is damaged; replace it.");
        }
    }

    Problem problem() {
        return problem;
    }

    JUnitExercise exercise() {
        return exercise;
    }

    GroupTests tests(TestGroup group) {
        return requireNonNull(groups.get(group.name()));
    }

    boolean isGiven(String binaryName) {
        return givenClasses.contains(binaryName) || givenClasses.contains(StringUtils.substringBefore(binaryName, '$'));
    }

    private Path library(String path) {
        return CacheFolder.library(
                requireNonNull(libraryDigests.get(path)),
                requireNonNull(exercise.libraries().read().get(path)));
    }

    private List<Path> libraries() {
        return Stream.concat(
                        builtIn.jars().stream(),
                        libraryDigests.keySet().stream().map(this::library))
                .toList();
    }

    WorkerSpec worker(long heapBytes) {
        List<String> options = new ArrayList<>();
        // Mockito needs this agent, and a confined JVM cannot attach one to itself.
        libraryDigests.keySet().stream()
                .filter(path -> path.contains("byte-buddy-agent"))
                .limit(1)
                .forEach(path -> options.add("-javaagent:" + library(path)));
        return TestWorkers.spec("TestWorkerMain", libraries(), features, options, heapBytes);
    }

    ClassesRequest classesRequest(
            SortedMap<String, byte[]> files, Optional<Charset> encoding, CodeRules rules, boolean strict) {
        return new ClassesRequest(
                files,
                encoding.map(Charset::name),
                problem.given(),
                problem.starterFiles(),
                readyMade,
                referenceClasses,
                rules.required(),
                rules.required().isEmpty() ? Set.of() : testedNames(),
                strict || !rules.repairs());
    }

    /** A broken rule tells the student that a name is among these. So they leave out what only the tests have, such as an input. */
    private Set<String> testedNames() {
        return TestedNames.in(groups.values().stream().flatMap(group -> group.sources().values().stream())).stream()
                .filter(referenceNames::contains)
                .collect(Collectors.toSet());
    }

    TestsRequest testsRequest(
            String versionDigest,
            TestGroup group,
            Optional<TestOutline> outline,
            Map<String, byte[]> classes,
            boolean guarded) {
        return new TestsRequest(
                new TestsRequest.Tests(
                        versionDigest + group.name(), tests(group).sources(), problem.given(), exercise.runDisabled()),
                outline,
                classes,
                classes.keySet().stream().filter(this::isGiven).collect(Collectors.toSet()),
                libraries().stream().map(Path::toString).toList(),
                tests(group).classPathFiles().keySet(),
                ProblemCompileOptions.of(problem, List.of()),
                guarded);
    }
}
