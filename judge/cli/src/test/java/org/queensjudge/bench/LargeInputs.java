package org.queensjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How the judge takes one very large case, and very many small ones. */
final class LargeInputs extends Bench {
    private static final int INTS = 10_000_000;
    private static final String SUM =
            "class Solution { long sum(int[] x) { long sum = 0; for (int one : x) sum += one; return sum; } }";

    LargeInputs(Path scratch) {
        super(scratch);
    }

    private Path problem() throws IOException {
        Path root = Files.createTempDirectory(scratch, "problem");
        Files.createDirectories(root.resolve("testdata/p/main"));
        Files.writeString(root.resolve("Solution.java"), SUM);
        Files.writeString(Files.createDirectories(root.resolve("problems/p")).resolve("problem.json"), """
                {"format": 1, "method": {"name": "sum", "parameters": [{"name": "x", "type": "int[]"}], "returns": "long"},
                 "groups": [{"name": "main", "points": 1, "allOrNothing": true}]}""");
        return root;
    }

    private static void writeCase(Path root, int number, int[] numbers) throws IOException {
        Files.writeString(
                root.resolve("testdata/p/main/" + number + ".json"),
                "{\"input\": {\"x\": " + Arrays.toString(numbers) + "}, \"expected\": "
                        + IntStream.of(numbers).asLongStream().sum() + "}");
    }

    private Run grade(Path root, boolean watchMemory, String format) throws Exception {
        return run(
                watchMemory,
                JUDGE,
                "grade",
                root.resolve("Solution.java").toString(),
                "--root",
                root.toString(),
                "--format",
                format);
    }

    /** The baseline is the same method's first call in a plain program. */
    void sum() throws Exception {
        Path root = problem();
        writeCase(root, 1, new Random(1).ints(INTS).toArray());
        Path plain = Files.writeString(root.resolve("Main.java"), """
                class Main {
                    public static void main(String[] args) {
                        int[] x = new java.util.Random(1).ints(%d).toArray();
                        Solution solution = new Solution();
                        long start = System.nanoTime();
                        long sum = solution.sum(x);
                        System.out.print(sum == 0 ? 0 : (System.nanoTime() - start) / 1e6);
                    }
                }""".formatted(INTS));
        run(
                false,
                BIN.resolve("javac").toString(),
                plain.toString(),
                root.resolve("Solution.java").toString());
        double[][] figures = new double[3][5];
        for (int i = 0; i < 5; i++) {
            figures[0][i] =
                    Double.parseDouble(run(false, BIN.resolve("java").toString(), "-cp", root.toString(), "Main")
                            .out());
            Run run = grade(root, true, "json");
            figures[1][i] = Double.parseDouble(run.out().replaceAll("(?s).*\"cpuMs\": (\\d+).*", "$1"));
            figures[2][i] = run.peakMegabytes();
        }
        report("CPU charged for 10^7 ints", median(figures[1]), median(figures[0]), "ms");
        report("  peak memory, to the array's", median(figures[2]), INTS * 4.0 / (1 << 20), "MB");
    }

    void cases() throws Exception {
        Path few = problem();
        Path many = problem();
        for (int i = 0; i < 50_000; i++) {
            writeCase(many, i, new int[] {i, 1});
            if (i < 5000) {
                writeCase(few, i, new int[] {i, 1});
            }
        }
        for (String format : List.of("text", "json", "html", "junit", "gradescope")) {
            report(
                    "50,000 to 5,000, " + format,
                    grade(many, false, format).seconds(),
                    grade(few, false, format).seconds(),
                    "s");
        }
    }

    /** Each at full size against a tenth. The memory is the judge's; the worker has the usual heap for both. */
    void structures() throws Exception {
        String method =
                "\"method\": {\"name\": \"f\", \"parameters\": [{\"name\": \"x\", \"type\": \"%1$s\"}], \"returns\": \"%1$s\"}";
        grow(
                "list of 10^6",
                method.formatted("ListNode"),
                "ListNode f(ListNode x) { return x; }",
                1_000_000,
                size -> echo("[" + "1,".repeat(size - 1) + "1]"));
        grow(
                "tree 10^5 deep",
                method.formatted("TreeNode"),
                "TreeNode f(TreeNode x) { return x; }",
                100_000,
                size -> echo("[" + "1,null,".repeat(size - 1) + "1]"));
        grow(
                "10^5 calls",
                "\"class\": {\"name\": \"Solution\", \"methods\": [{\"name\": \"f\", \"parameters\": [{\"name\": \"x\", \"type\": \"int\"}], \"returns\": \"int\"}]}",
                "int f(int x) { return x; }",
                100_000,
                size -> "{\"input\": {\"calls\": [\"Solution\"" + ",\"f\"".repeat(size) + "], \"arguments\": [[]"
                        + ",[1]".repeat(size) + "]}, \"expected\": [null" + ",1".repeat(size) + "]}");
    }

    private static String echo(String value) {
        return "{\"input\": {\"x\": " + value + "}, \"expected\": " + value + "}";
    }

    private void grow(String name, String contract, String members, int size, IntFunction<String> content)
            throws Exception {
        Path root = problem();
        Files.writeString(root.resolve("Solution.java"), "class Solution { " + members + " }");
        Files.writeString(
                root.resolve("problems/p/problem.json"),
                "{\"format\": 1, " + contract + ", \"groups\": [{\"name\": \"main\", \"points\": 1}]}");
        double[][] figures = new double[4][3];
        for (int round = 0; round < 3; round++) {
            for (int full = 0; full < 2; full++) {
                Files.writeString(root.resolve("testdata/p/main/1.json"), content.apply(full == 1 ? size : size / 10));
                Run run = grade(root, true, "text");
                figures[full][round] = run.seconds();
                figures[2 + full][round] = run.peakMegabytes();
            }
        }
        report(name + " to a tenth", median(figures[1]), median(figures[0]), "s");
        report("  peak memory of the judge", median(figures[3]), median(figures[2]), "MB");
    }
}
