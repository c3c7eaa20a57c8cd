package org.queensjudge.internal.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.compile.Compiler;
import org.queensjudge.internal.compile.Request;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.result.Layer;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.worker.Program;

/** The child JVMs that compile and run. One engine serves any number of submissions, on any number of threads. */
public final class Engine implements AutoCloseable {
    /** Compiling is about a quarter of the work of grading. */
    private static final int JOBS_PER_COMPILER = 4;

    private final List<Compiler> compilers = new ArrayList<>();
    private final BlockingDeque<Compiler> idle = new LinkedBlockingDeque<>();
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final Set<Layer> wanted;
    private final Workers workers;

    /** Starts a compiler and a worker in the background, and returns at once. */
    public Engine(Set<Layer> wanted) {
        this.wanted = wanted;
        serve(1);
        workers = new Workers(wanted.contains(Layer.KERNEL), Limits.DEFAULT.heapBytes());
    }

    public Engine() {
        this(Set.of(Layer.values()));
    }

    /** Gets ready for this many submissions at a time. */
    public synchronized void serve(int jobs) {
        while (compilers.size() * JOBS_PER_COMPILER < jobs) {
            Compiler compiler = new Compiler().warmUp();
            compilers.add(compiler);
            idle.add(compiler);
        }
    }

    public Workers workers() {
        return workers;
    }

    /** The layers that are really in force. */
    public List<Layer> isolation() {
        return Stream.of(Layer.values())
                .filter(layer -> layer == Layer.KERNEL ? workers.confined() : wanted.contains(layer))
                .toList();
    }

    /** One line to show where the kernel layer is missing. */
    public Optional<String> warning() {
        return workers.confined()
                ? Optional.empty()
                : Optional.of("The kernel isolation layer is not in force: " + workers.kernelStatus() + ".");
    }

    public Request.Role submissionRole() {
        return wanted.contains(Layer.API) ? Request.Role.SUBMISSION : Request.Role.UNGUARDED;
    }

    public Compilation compile(Request request) {
        Compiler compiler;
        try {
            compiler = idle.take();
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        }
        try {
            return holding(machine.readLock(), () -> compiler.compile(request));
        } finally {
            idle.addFirst(compiler);
        }
    }

    public ProgramHandle handle(Program program) {
        return new ProgramHandle(workers, program);
    }

    /** Does work that may share the processors with other such work. */
    public <T> T shared(Supplier<T> work) {
        return holding(machine.readLock(), work);
    }

    /** Waits for all shared work to pause, and holds it off meanwhile. */
    public <T> T alone(Supplier<T> work) {
        return holding(machine.writeLock(), work);
    }

    private static <T> T holding(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public synchronized void close() {
        compilers.forEach(Compiler::close);
        workers.close();
    }
}
