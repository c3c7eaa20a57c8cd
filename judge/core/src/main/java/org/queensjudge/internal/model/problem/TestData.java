package org.queensjudge.internal.model.problem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.load.problem.CaseFile;
import org.queensjudge.internal.load.problem.ParsedAhead;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.Value;

/**
 * The cases of the selected groups, in order.
 *
 * @param sha256 covers the problem's definition, starter and checker, and these cases
 */
public record TestData(Selection selection, List<TestCase> cases, String sha256) {
    public static TestData load(Selection selection) {
        return loading(selection).loaded();
    }

    /**
     * Returns once the files are found. They are parsed in the background, since a large one takes a second, and asking
     * for a case waits for it. Call {@link #loaded} before reporting anything: a file may yet turn out to be corrupt.
     */
    public static TestData loading(Selection selection) {
        Digest digest = digestOf(selection.problem());
        List<Supplier<TestCase>> cases = new ArrayList<>();
        for (Group group : selection.groups()) {
            files(selection.problem(), group)
                    .forEach((name, file) -> cases.add(read(selection, group, name, file, digest)));
        }
        return new TestData(selection, new ParsedAhead(cases), digest.hex());
    }

    public TestData loaded() {
        return new TestData(selection, List.copyOf(cases), sha256);
    }

    /** The cases with these names or ids, from any group. Reading stops when all are found, as late ones are large. */
    public static TestData pick(Selection selection, List<String> wanted) {
        Problem problem = selection.problem();
        Digest digest = digestOf(problem);
        Set<String> missing = new LinkedHashSet<>(wanted);
        List<String> known = new ArrayList<>();
        List<TestCase> cases = new ArrayList<>();
        for (Group group : problem.groups()) {
            Map<String, Path> files = missing.isEmpty() ? Map.of() : files(problem, group);
            files.forEach((name, file) -> {
                TestCase testCase = missing.isEmpty()
                        ? null
                        : read(selection, group, name, file, digest).get();
                if (testCase != null) {
                    known.add(testCase.name());
                    if (missing.removeAll(List.of(testCase.id(), testCase.name()))) {
                        cases.add(testCase);
                    }
                }
            });
        }
        if (!missing.isEmpty()) {
            throw new BadInput(
                    problem.id() + " has no case \"" + missing.iterator().next() + "\"; use one of: "
                            + StringUtils.abbreviate(String.join(", ", known), 400) + ".");
        }
        return new TestData(
                selection.withGroups(
                        cases.stream().map(TestCase::group).distinct().toList()),
                cases,
                digest.hex());
    }

    private static Digest digestOf(Problem problem) {
        Digest digest = new Digest();
        for (String name : List.of(Problem.DEFINITION, Problem.STARTER, Problem.CHECKER)) {
            digest.add(problem.text(name).orElse(""));
        }
        return digest;
    }

    /** Reads a file into the digest now, and leaves parsing it for later. */
    private static Supplier<TestCase> read(Selection selection, Group group, String name, Path file, Digest digest) {
        byte[] bytes = Disk.read(file);
        String id = group.name() + "/" + name;
        digest.add(id).add(bytes);
        return () -> parse(selection, group, id, file, bytes);
    }

    private static TestCase parse(Selection selection, Group group, String id, Path file, byte[] bytes) {
        Problem problem = selection.problem();
        CaseFile content = CaseFile.read(file, bytes, problem.contract());
        Value expected = content.expected()
                .orElseThrow(() ->
                        new BadInput(file + " has no \"expected\"; fill it in with `generate " + problem.id() + "`."));
        return TestCase.of(id, group, selection.limits(group), problem.contract(), content.input(), expected);
    }

    private static Map<String, Path> files(Problem problem, Group group) {
        Path folder = problem.testData(group);
        Map<String, Path> files = CaseFile.list(folder);
        if (files.size() < group.leastCases()) {
            throw new BadInput("Test data is missing: " + folder + " has " + Words.count(files.size(), "case file")
                    + " and needs at least " + group.leastCases() + "; restore or write them.");
        }
        return files;
    }

    public Problem problem() {
        return selection.problem();
    }

    /** The cases that a reference is held to, which may be none. */
    public TestData forReference(String name) {
        return only(testCase -> problem().holdsReferenceTo(name, testCase.group()));
    }

    public TestData only(Predicate<TestCase> wanted) {
        return new TestData(selection, cases.stream().filter(wanted).toList(), sha256);
    }
}
