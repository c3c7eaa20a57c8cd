package org.queensjudge.internal.load.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.io.JsonTree;
import org.queensjudge.internal.model.problem.Comparison;
import org.queensjudge.internal.model.problem.Group;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.MethodContract;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.Signature;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.Type;

/** Reads {@code problem.json}, strictly: a misspelt key that was ignored would change grades in silence. */
final class ProblemReader {
    private static final int FORMAT = 1;
    private static final int DEFINITION_MEGABYTES = 1;
    private static final int TEXT_MEGABYTES = 16;

    /** As deep as a worker lets a result be. */
    private static final int DEEPEST_TYPE = 32;

    private ProblemReader() {}

    static Problem read(Path folder, String id) {
        Path file = folder.resolve(Problem.DEFINITION);
        byte[] definition = Disk.read(file, DEFINITION_MEGABYTES);
        JsonTree json = JsonTree.read(file, definition);
        Map<String, String> texts = new HashMap<>(Map.of(Problem.DEFINITION, Disk.text(file, definition)));
        for (String name : List.of(Problem.STATEMENT, Problem.STARTER, Problem.CHECKER, Problem.GENERATOR)) {
            Path beside = folder.resolve(name);
            if (Files.exists(beside)) {
                texts.put(name, Disk.text(beside, Disk.read(beside, TEXT_MEGABYTES)));
            }
        }
        if (json.get("format").number() != FORMAT) {
            throw json.get("format").complaint("this judge reads format " + FORMAT + " only; use a newer judge.");
        }
        json.withKeys("format", "title", "method", "compare", "groups", "reference", "slowReferences", "benchmark");
        Signature signature = signature(json.get("method"));
        List<Group> groups = groups(json.get("groups"));
        return new Problem(
                id,
                json.find("title").map(JsonTree::text).orElse(id),
                new MethodContract(signature),
                json.find("compare")
                        .map(compare -> comparison(compare, signature.result(), file))
                        .orElse(new Comparison(Set.of(), 0, false, List.of())),
                groups,
                json.find("reference").map(JsonTree::text),
                json.find("slowReferences")
                        .map(slow -> slowReferences(slow, groups))
                        .orElse(Map.of()),
                json.find("benchmark").map(JsonTree::texts).orElse(List.of()),
                Map.copyOf(texts));
    }

    private static Signature signature(JsonTree json) {
        json.withKeys("name", "parameters", "returns");
        Map<String, Signature.Parameter> parameters = new LinkedHashMap<>();
        for (JsonTree parameter : json.get("parameters").items()) {
            String name = identifier(parameter.withKeys("name", "type").get("name"));
            if (parameters.put(name, new Signature.Parameter(name, type(parameter.get("type")))) != null) {
                throw parameter.complaint("two parameters are named " + name + "; rename one.");
            }
        }
        return new Signature(identifier(json.get("name")), List.copyOf(parameters.values()), type(json.get("returns")));
    }

    private static String identifier(JsonTree json) {
        if (!SourceVersion.isIdentifier(json.text()) || SourceVersion.isKeyword(json.text())) {
            throw json.complaint("\"" + json.text() + "\" is not a Java identifier.");
        }
        return json.text();
    }

    private static Type type(JsonTree json) {
        if (StringUtils.countMatches(json.text(), '[') + StringUtils.countMatches(json.text(), '<') > DEEPEST_TYPE) {
            throw json.complaint("the type is past the limit of " + DEEPEST_TYPE + " levels.");
        }
        return Type.parse(json.text())
                .orElseThrow(
                        () -> json.complaint(
                                "\"" + json.text()
                                        + "\" is not supported; use a primitive, String, or arrays and Lists of them, as in List<Integer>."));
    }

    private static Comparison comparison(JsonTree json, Type result, Path file) {
        json.withKeys("unordered", "tolerance", "checker", "names");
        Set<Integer> unordered = new TreeSet<>();
        for (JsonTree depth : json.find("unordered").map(JsonTree::items).orElse(List.of())) {
            if (result.depth() == 0) {
                throw depth.complaint("a result of type " + result + " has no order to ignore.");
            }
            unordered.add(depth.whole(1, result.depth()));
        }
        double tolerance = json.find("tolerance").map(JsonTree::number).orElse(0.0);
        if (tolerance < 0 || (tolerance > 0 && !result.scalar().isReal())) {
            throw json.get("tolerance")
                    .complaint("a tolerance is a positive number, for a result of doubles or floats.");
        }
        boolean byChecker = json.flag("checker", false);
        if (byChecker && !Files.exists(file.resolveSibling(Problem.CHECKER))) {
            throw json.get("checker").complaint("there is no " + Problem.CHECKER + " beside this file; write one.");
        }
        if ((unordered.isEmpty() ? 0 : 1) + (tolerance > 0 ? 1 : 0) + (byChecker ? 1 : 0) > 1) {
            throw json.complaint("use only one of unordered, tolerance and checker; a checker can combine the others.");
        }
        return new Comparison(
                unordered,
                tolerance,
                byChecker,
                json.find("names").map(JsonTree::texts).orElse(List.of()));
    }

    private static List<Group> groups(JsonTree json) {
        Map<String, Group> groups = new LinkedHashMap<>();
        for (JsonTree item : json.items()) {
            Group group = group(item);
            if (groups.put(group.name(), group) != null) {
                throw item.complaint("two groups are named " + group.name() + "; rename one.");
            }
        }
        if (groups.values().stream().noneMatch(Group::byDefault)) {
            throw json.complaint("list at least one group that is graded by default.");
        }
        return List.copyOf(groups.values());
    }

    private static Group group(JsonTree json) {
        json.withKeys(
                "name", "points", "default", "allOrNothing", "hidden", "timeLimit", "memoryLimit", "cases", "seed");
        String name = json.get("name").text();
        if (!Problem.isName(name) || name.equals("all")) {
            throw json.get("name").complaint("name a group with letters, digits, - and _, and not \"all\".");
        }
        double points = json.get("points").number();
        if (points < 0) {
            throw json.get("points").complaint("points cannot be negative.");
        }
        Limits limits = new Limits(
                json.find("timeLimit")
                        .map(time -> time.parse(Limits::parseTime))
                        .orElse(Limits.DEFAULT.time()),
                json.find("memoryLimit")
                        .map(heap -> heap.parse(Limits::parseMemory))
                        .orElse(Limits.DEFAULT.heapBytes()));
        return new Group(
                name,
                points,
                json.flag("default", true),
                json.flag("allOrNothing", false),
                json.flag("hidden", false),
                limits,
                json.find("cases").map(cases -> cases.whole(1, 10_000)).orElse(1),
                json.find("seed")
                        .map(seed -> OptionalInt.of(seed.whole(0, Integer.MAX_VALUE)))
                        .orElse(OptionalInt.empty()));
    }

    private static Map<String, List<String>> slowReferences(JsonTree json, List<Group> groups) {
        List<String> known = groups.stream().map(Group::name).toList();
        Map<String, List<String>> slow = new HashMap<>();
        json.members().forEach((reference, skipped) -> {
            for (JsonTree group : skipped.items()) {
                if (!known.contains(group.text())) {
                    throw group.complaint("there is no such group; " + Words.choices(group.text(), known));
                }
            }
            slow.put(reference, skipped.texts());
        });
        return slow;
    }
}
