package org.queensjudge.internal.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.queensjudge.internal.io.DiskFiles;

/** Builds the command that starts a child JVM, using the JDK that runs the judge. */
public final class JvmCommand {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private JvmCommand() {}

    public static Path home() {
        return Path.of(System.getProperty("java.home"));
    }

    public static String executable() {
        return home().resolve("bin").resolve(WINDOWS ? "java.exe" : "java").toString();
    }

    public static String version() {
        return System.getProperty("java.version");
    }

    /** The files that change when another JDK is installed here. A JVM can start no process with another's helper. */
    public static List<Path> versionFiles() {
        return List.of(home().resolve("release"), home().resolve("lib").resolve("jspawnhelper"));
    }

    public static String judgeVersion() {
        return JudgeVersion.TEXT;
    }

    /** Is read once, when it is first needed. */
    private static final class JudgeVersion {
        static final String TEXT =
                DiskFiles.resource(JvmCommand.class, "version.txt").strip();
    }

    /** The child does not inherit the judge's environment, so it sees no secrets and no {@code JAVA_TOOL_OPTIONS}. */
    public static ProcessBuilder command(
            String role, ClassDataArchives archives, List<String> options, List<Path> classPath, String mainClass) {
        List<String> command = new ArrayList<>(List.of(
                executable(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                // Every machine uses the same collector, so that verdicts do not depend on the machine.
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                // Loading the class-data archive at a random address would make every JVM rewrite most of its pages.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                // Both of these features would write files.
                "-XX:-UsePerfData",
                "-XX:+DisableAttachMechanism",
                // Standard output carries the protocol, so the JVM must not log to it.
                "-Xlog:disable",
                JvmResourceErrors.LOGGING,
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+ErrorFileToStderr",
                "-XX:-CreateCoredumpOnCrash",
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true"));
        command.addAll(options);
        command.addAll(archives.options(role));
        command.add("-cp");
        command.add(String.join(
                File.pathSeparator,
                classPath.stream().map(Path::toString).distinct().toList()));
        command.add(mainClass);

        ProcessBuilder builder = new ProcessBuilder(command).directory(home().toFile());
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        // Without a UTF-8 locale Java cannot open a path that is not ASCII.
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }
}
