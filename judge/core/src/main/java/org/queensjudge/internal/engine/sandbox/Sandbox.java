package org.queensjudge.internal.engine.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.queensjudge.internal.process.Background;

/**
 * Starts confined processes. Landlock and seccomp bind a thread and whatever it starts, so each process is started by
 * a throw-away thread that confines itself first, while the caller, unconfined, answers the filter's questions.
 *
 * <p>The JDK's process reaper can be born on such a thread and inherit its confinement. Nothing in the judge may
 * therefore use {@link Process#onExit}, which would run work there.
 */
public final class Sandbox implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(4);
    private static final Duration LONGEST_START = Duration.ofSeconds(30);

    private final Linux linux;
    private final Landlock landlock;
    private final Seccomp seccomp;

    /**
     * Prepares the rules, which serve any number of processes.
     *
     * @param code what the processes may read besides the JDK
     * @throws IOException with the reason, where this system cannot confine them
     */
    public Sandbox(List<Path> code) throws IOException {
        linux = new Linux();
        seccomp = new Seccomp(linux);
        landlock = new Landlock(linux, code);
    }

    public String describe() {
        return "Landlock version " + landlock.version() + " and seccomp";
    }

    /** Returns when the process first writes, or dies. From then on it cannot start a process or a program. */
    public Process start(ProcessBuilder builder) throws IOException {
        CompletableFuture<Long> listening = new CompletableFuture<>();
        // Once confined, this thread could not load a class from a folder, so it runs next to nothing.
        Future<Process> started = Background.start("launcher", () -> {
            try {
                linux.call("prctl", linux.get("PR_SET_NO_NEW_PRIVS"), 1L);
                landlock.confineThisThread();
                listening.complete(seccomp.confineThisThread());
            } catch (IOException | RuntimeException | Error e) {
                listening.completeExceptionally(e);
                throw e;
            }
            return builder.start();
        });
        try {
            long listener = listening.get();
            try {
                long deadline = System.nanoTime() + LONGEST_START.toNanos();
                while (!started.isDone() || (isSilent(started.get()) && System.nanoTime() < deadline)) {
                    seccomp.admit(listener, POLL);
                }
                return started.get();
            } finally {
                linux.tryCall("close", listener);
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        }
    }

    private static boolean isSilent(Process process) throws IOException {
        return process.isAlive() && process.getInputStream().available() == 0;
    }

    @Override
    public void close() {
        landlock.close();
    }
}
