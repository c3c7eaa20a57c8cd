package org.queensjudge.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.authoring.Templates;
import org.queensjudge.internal.jvm.Jvm;
import org.queensjudge.internal.jvm.WorkerCode;
import org.queensjudge.internal.text.Disk;

/**
 * Makes the class-data archives that halve each JVM's start-up. {@code bin/judge} runs it once for each jar and JDK:
 * it grades a scratch problem while every JVM lists the classes that it loads, then dumps one archive for each role.
 */
public final class Archives {
    /** What solutions commonly use, so that workers and the compiler have it archived too. */
    private static final String TYPICAL = """
            class Typical {
                record Cell(int row) {}

                public int sum(int[] numbers) {
                    List<String> rows = new LinkedList<>(Arrays.asList(".".repeat(2) + 1, String.valueOf(new char[1])));
                    Deque<Integer> stack = new ArrayDeque<>(new Stack<>());
                    Set<Object> seen = new HashSet<>(Set.of(new Cell(1), new BitSet(), new TreeMap<>(), new TreeSet<>()));
                    rows.sort(Comparator.comparing(String::length));
                    rows.forEach(row -> System.out.printf("%s%n", row));
                    System.out.println(rows.stream().map(row -> row + stack).collect(Collectors.toList()));
                    return IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList().stream()
                            .filter(number -> !seen.contains(number)).mapToInt(Integer::intValue).sum();
                }
            }
            """;

    private final Path folder;
    private final Path jar = Jvm.codeOf(Archives.class);

    private Archives(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        new Archives(Path.of(args[0]).toAbsolutePath()).make();
    }

    private void make() throws IOException, InterruptedException {
        Path workerJar = folder.resolve("worker.jar");
        Disk.write(workerJar, out -> out.write(WorkerCode.pack(jar)));
        Path scratch = Files.createTempDirectory(folder, "training");
        try {
            train(scratch);
            Process judge = dump(scratch, "judge", jar);
            dump(scratch, "compiler", jar).waitFor();
            dump(scratch, "worker", workerJar).waitFor();
            judge.waitFor();
            for (Path archive : Disk.list(scratch)) {
                if (Disk.name(archive).endsWith(".jsa")) {
                    Files.move(archive, folder.resolve(Disk.name(archive)), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } finally {
            org.apache.commons.io.file.PathUtils.deleteDirectory(scratch);
        }
    }

    private void train(Path scratch) throws IOException, InterruptedException {
        Templates.problem(scratch, "training");
        Disk.write(scratch.resolve("class/Typical.java"), TYPICAL);
        Disk.write(
                scratch.resolve("class/Broken.java"),
                "Some prose.\nclass Broken { int sum(int[] numbers) { return total; } }");
        String wrong = "solutions/training/rejected/wrong-answer/SkipsFirst.java";
        for (List<String> arguments :
                List.of(List.of("grade", "class/Typical.java", wrong), List.of("batch", "class", "--out", "out"))) {
            List<String> command = new ArrayList<>(List.of(
                    "-XX:DumpLoadedClassList=" + scratch.resolve("judge-" + arguments.get(0)),
                    "-D" + Jvm.ARCHIVES_PROPERTY + "=" + folder,
                    "-D" + Jvm.TRAINING_PROPERTY + "=" + scratch,
                    "-XX:TieredStopAtLevel=1",
                    "-jar",
                    jar.toString()));
            command.addAll(arguments);
            java(scratch, command).waitFor();
        }
    }

    /** Lists from several runs are merged, so the numbers that each run gave its classes have to go. */
    private Process dump(Path scratch, String role, Path classPath) throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        for (Path list : Disk.list(scratch)) {
            if (Disk.name(list).startsWith(role + "-")) {
                String whole = StringUtils.substringBeforeLast(Disk.readText(list), "\n");
                whole.lines()
                        .filter(line -> !line.contains(" source: "))
                        .forEach(line -> classes.add(StringUtils.substringBefore(line, " id: ")));
            }
        }
        Path merged = scratch.resolve(role + ".classes");
        Disk.write(merged, String.join("\n", classes) + "\n");
        return java(
                scratch,
                List.of(
                        "-Xshare:dump",
                        "-XX:+UseG1GC",
                        "-XX:SharedClassListFile=" + merged,
                        "-XX:SharedArchiveFile=" + scratch.resolve(role + ".jsa"),
                        "-cp",
                        classPath.toString()));
    }

    private static Process java(Path directory, List<String> arguments) throws IOException {
        return new ProcessBuilder(Stream.concat(Stream.of(Jvm.executable()), arguments.stream())
                        .toList())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
