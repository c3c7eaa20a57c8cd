package org.queensjudge.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.model.fault.JudgeFault;

/** Builds the command for a child JVM on the JDK that runs the judge. */
public final class Jvm {
    /** A folder of class-data archives, one for each role. {@link Training} makes them. */
    public static final String ARCHIVES_PROPERTY = "queensjudge.archives";

    /** A folder in which children list the classes they load, to make those archives from. */
    public static final String TRAINING_PROPERTY = "queensjudge.training";

    public static final boolean WINDOWS = File.separatorChar == '\\';

    /** The JVM's exit code under {@code -XX:+ExitOnOutOfMemoryError}. */
    private static final int OUT_OF_MEMORY_EXIT = 3;

    private static final AtomicInteger TRAINED = new AtomicInteger();

    private Jvm() {}

    public static Path home() {
        return Path.of(System.getProperty("java.home"));
    }

    public static String executable() {
        return home().resolve("bin").resolve(WINDOWS ? "java.exe" : "java").toString();
    }

    public static String version() {
        return System.getProperty("java.version");
    }

    public static String judgeVersion() {
        return Disk.resource(Jvm.class, "version.txt").strip();
    }

    /** The jar or folder that a class was loaded from. */
    public static Path codeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new JudgeFault("cannot locate the code of " + type, e);
        }
    }

    public static Optional<Path> archive(String role) {
        return Optional.ofNullable(System.getProperty(ARCHIVES_PROPERTY))
                .map(folder -> Path.of(folder, role + ".jsa").toAbsolutePath())
                .filter(Files::isReadable);
    }

    /** Nothing of the judge's environment goes along, so {@code JAVA_TOOL_OPTIONS} and secrets stay out. */
    public static ProcessBuilder command(String role, List<String> options, List<Path> classPath, String mainClass) {
        List<String> command = new ArrayList<>(List.of(
                executable(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                // One collector everywhere, so that verdicts do not depend on the machine.
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                // These two would write files.
                "-XX:-UsePerfData",
                "-XX:+DisableAttachMechanism",
                // Standard output belongs to the protocol.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+ErrorFileToStderr",
                "-XX:-CreateCoredumpOnCrash",
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true"));
        command.addAll(options);
        archive(role).ifPresent(archive -> command.add("-XX:SharedArchiveFile=" + archive));
        String training = System.getProperty(TRAINING_PROPERTY);
        if (training != null) {
            command.add("-XX:DumpLoadedClassList=" + Path.of(training, role + "-" + TRAINED.incrementAndGet()));
        }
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

    /**
     * Looks the child up afresh. The handle of a process that a confined thread started does not know its start time,
     * so the JDK would take the process for a stranger and leave it running.
     */
    static void kill(Process process) {
        ProcessHandle.of(process.pid()).filter(unused -> process.isAlive()).ifPresent(ProcessHandle::destroyForcibly);
    }

    /** Kills a child that is no longer needed. One that is listing its classes is left to finish the list. */
    public static void stop(Process process) {
        try {
            process.getOutputStream().close();
        } catch (IOException alreadyGone) {
            // There is nobody left to tell.
        }
        end(process, System.getProperty(TRAINING_PROPERTY) == null ? Duration.ZERO : Duration.ofSeconds(5));
    }

    /** Gives a child time to exit, kills it and waits. Unlike {@link Process#destroy} this leaves its last words readable. */
    public static Exit end(Process process, Duration grace) {
        try {
            if (!process.waitFor(grace.toMillis(), TimeUnit.MILLISECONDS)) {
                kill(process);
                process.waitFor(10, TimeUnit.SECONDS);
            }
            InputStream errors = process.getErrorStream();
            String said = new String(errors.readNBytes(errors.available()), UTF_8);
            return new Exit(process.isAlive() ? -1 : process.exitValue(), said.strip());
        } catch (IOException e) {
            return new Exit(-1, "");
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        } finally {
            process.destroyForcibly();
        }
    }

    /** How a child ended, and what it wrote to standard error. */
    public record Exit(int code, String errors) {
        public boolean outOfMemory() {
            return code == OUT_OF_MEMORY_EXIT && errors.contains("java.lang.OutOfMemoryError");
        }

        @Override
        public String toString() {
            return "exit code " + code + (errors.isEmpty() ? "" : ": " + StringUtils.abbreviate(errors, 400));
        }
    }
}
