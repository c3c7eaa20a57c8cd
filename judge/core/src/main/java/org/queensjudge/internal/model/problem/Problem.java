package org.queensjudge.internal.model.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.load.problem.Workspace;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.text.Words;

/**
 * What {@code problem.json} says.
 *
 * @param reference the solution that expected outputs are generated from
 * @param slowReferences for a reference, the groups that it is not held to
 * @param benchmark the ids of the cases that {@code compare} times by default
 */
public record Problem(
        Workspace workspace,
        String id,
        String title,
        Contract contract,
        Comparison comparison,
        List<Group> groups,
        Optional<String> reference,
        Map<String, List<String>> slowReferences,
        List<String> benchmark) {

    public static final String DEFINITION = "problem.json";
    public static final String STATEMENT = "statement.md";
    public static final String STARTER = "Starter.java";
    public static final String CHECKER = "Checker.java";
    public static final String GENERATOR = "Generator.java";

    public Path file(String name) {
        return workspace.problemFolder(id).resolve(name);
    }

    public Optional<String> text(String name) {
        return Files.exists(file(name)) ? Optional.of(Disk.readText(file(name))) : Optional.empty();
    }

    public Path testData(Group group) {
        return workspace.root().resolve("testdata").resolve(id).resolve(group.name());
    }

    /** The folder of one kind of solution: reference, candidates or rejected. */
    public Path solutions(String kind) {
        return workspace.root().resolve("solutions").resolve(id).resolve(kind);
    }

    public List<Path> references() {
        return Disk.list(solutions("reference"));
    }

    public boolean holdsReferenceTo(String referenceName, Group group) {
        return !slowReferences.getOrDefault(referenceName, List.of()).contains(group.name());
    }

    /** The groups named, separated by commas, or "all" of them; for null, the default ones. */
    public List<Group> select(@Nullable String names) {
        if (names == null) {
            return groups.stream().filter(Group::byDefault).toList();
        }
        List<String> known = Stream.concat(groups.stream().map(Group::name), Stream.of("all"))
                .toList();
        List<String> wanted = Stream.of(names.split(",", -1)).map(String::strip).toList();
        for (String name : wanted) {
            if (!known.contains(name)) {
                throw new BadInput(id + " has no group \"" + name + "\"; " + Words.choices(name, known));
            }
        }
        return groups.stream()
                .filter(group -> wanted.contains("all") || wanted.contains(group.name()))
                .toList();
    }
}
