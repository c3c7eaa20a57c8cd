package org.queensjudge.internal.compile;

import com.ibm.icu.text.CharsetDetector;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.process.Allowance;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.process.Child;
import org.queensjudge.internal.process.ClassArchives;
import org.queensjudge.internal.process.Jvm;
import org.queensjudge.internal.process.Overrun;
import org.queensjudge.internal.process.Watchdog;
import org.queensjudge.internal.worker.Program;

/** A warm compiler in a child JVM. It serves one request at a time, and is replaced after any that it cannot finish. */
public final class Compiler implements AutoCloseable {
    /** The child's exit code after a source has overflowed its stack, which may have left its classes half set up. */
    public static final int OVERFLOW_EXIT = 4;

    private static final String MAIN_CLASS = "org.queensjudge.internal.compile.service.CompilerMain";
    private static final long CPU_SECONDS = 10;
    private static final int HEAP_MEGABYTES = 512;
    private static final Allowance ALLOWANCE =
            Allowance.ofTime(Duration.ofSeconds(CPU_SECONDS), Duration.ofSeconds(12 * CPU_SECONDS));

    /** javac's caches only grow, so a process that lives for weeks needs a new child now and then. */
    private static final int REQUESTS_PER_CHILD = 5000;

    private final ClassArchives archives;
    private int served;

    private volatile @Nullable Future<Child> child;

    /** Starts the child now, so that it warms up while the judge does other things. */
    public Compiler(ClassArchives archives) {
        this.archives = archives;
        child = starting();
    }

    /** With more to come, the child uses idle time to get faster. */
    public synchronized Compilation compile(Request request, boolean moreToCome) {
        if (++served % REQUESTS_PER_CHILD == 0) {
            close();
        }
        try {
            return exchange(request, moreToCome);
        } catch (JudgeFault firstTime) {
            // The child may have been killed from outside while it was idle.
            return exchange(request, moreToCome);
        }
    }

    private Compilation exchange(Request request, boolean moreToCome) {
        Child process;
        try {
            Future<Child> started = starting();
            child = started;
            process = Background.await(started);
        } catch (BadInput | JudgeFault e) {
            child = null;
            throw e;
        }
        Watchdog watchdog = new Watchdog(process, ALLOWANCE);
        try (watchdog) {
            watchdog.setClock(true);
            process.input().writeBoolean(moreToCome);
            Wire.write(request, process.input());
            return Wire.readCompilation(new DataInputStream(process.output()));
        } catch (IOException died) {
            child = null;
            return explain(watchdog.overrun(), process.end(Duration.ofSeconds(2)));
        }
    }

    private static Compilation explain(Optional<Overrun> overrun, Child.Exit exit) {
        if (overrun.equals(Optional.of(Overrun.CANCELLED))) {
            throw Background.cancelled();
        } else if (overrun.filter(why -> why == Overrun.CPU || why == Overrun.ELAPSED)
                .isPresent()) {
            return Compilation.Failed.because("compiling it was stopped at the limit of " + CPU_SECONDS + " s");
        } else if (exit.outOfMemory()) {
            return Compilation.Failed.because(
                    "compiling it was stopped at the limit of " + HEAP_MEGABYTES + " MB of memory");
        } else if (exit.code() == OVERFLOW_EXIT) {
            return Compilation.Failed.because("it is nested too deeply, or is too complex, for the compiler");
        }
        throw new JudgeFault("the compiler ended with " + exit);
    }

    private Future<Child> starting() {
        Future<Child> current = child;
        return current != null ? current : Background.start("compiler-start", this::start);
    }

    private Child start() throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInput("The Java at " + Jvm.home()
                    + " has no compiler; install a JDK, 17 or newer, and point JAVA_HOME at it.");
        }
        List<Path> classPath = new ArrayList<>();
        for (Class<?> needed : List.of(
                Compiler.class,
                Program.class,
                ClassReader.class,
                ClassNode.class,
                Remapper.class,
                CharsetDetector.class,
                StringUtils.class,
                LevenshteinDistance.class)) {
            classPath.add(Disk.codeOf(needed));
        }
        // The optimising JIT would cost more processor time than a few thousand small compiles can win back.
        List<String> options = List.of("-Xmx" + HEAP_MEGABYTES + "m", "-Xms96m", "-Xmn64m", "-XX:TieredStopAtLevel=1");
        return new Child(Jvm.command("compiler", archives, options, classPath, MAIN_CLASS)
                .start());
    }

    @Override
    public void close() {
        Future<Child> current = child;
        child = null;
        try {
            if (current != null) {
                Background.awaitToTheEnd(current).end(archives.timeToExit());
            }
        } catch (BadInput | JudgeFault neverStarted) {
            // Whoever needed the compiler has been told already.
        }
    }
}
