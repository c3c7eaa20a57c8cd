package org.queensjudge.internal.engine.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.compile.CompileRequest;
import org.queensjudge.internal.compile.CompilerCall;
import org.queensjudge.internal.model.fault.Fault;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.result.IsolationLayer;
import org.queensjudge.internal.process.ClassDataArchives;

/** Owns the child JVMs that compile and run code, and shares the machine among jobs. It is safe for many threads. */
public final class Engine implements AutoCloseable {
    /** Compiling is about a quarter of the work of grading. */
    private static final int PROCESSORS_PER_COMPILER = 4;

    /** The memory that a worker usually needs in addition to its heap. */
    private static final long WORKER_BYTES = 64L << 20;

    /** A starting JVM keeps the processors busy, so the next worker lets the last job's verdict go out first. */
    private static final Duration TIME_TO_REPORT = Duration.ofMillis(20);

    private final Set<IsolationLayer> wanted;
    private final boolean confineCompiler;
    private final CompilerPool compilers;
    private final WorkerPool workers;
    private final CpuSlots slots;
    private final MemoryBudget memoryBudget = new MemoryBudget(MemoryBudget::ofThisMachine);
    private volatile boolean keepWarm;

    /** Starts a compiler and a worker in the background, and returns at once. */
    public Engine(Set<IsolationLayer> wanted, ClassDataArchives archives, boolean confineCompiler) {
        int processors = Runtime.getRuntime().availableProcessors();
        this.wanted = wanted;
        this.confineCompiler = confineCompiler;
        // The compiler is slowest to start, so it goes first. A confined one waits until the first worker has shown
        // that the sandbox works.
        CompletableFuture<WorkerPool> started = new CompletableFuture<>();
        compilers = new CompilerPool(
                new CompilerLauncher(
                        archives,
                        () -> confineCompiler && started.join().kernel().confined()),
                1 + (processors - 1) / PROCESSORS_PER_COMPILER);
        workers = new WorkerPool(new WorkerLauncher(wanted.contains(IsolationLayer.KERNEL), archives));
        started.complete(workers);
        slots = new CpuSlots(processors);
    }

    /**
     * Keeps a worker ready between jobs from now on, and warms up the compiler while it is idle. That would be wasted
     * in a process that grades only once.
     */
    public void keepWarm() {
        keepWarm = true;
        compilers.keepWarm();
        workers.endInBackground();
    }

    public boolean confined() {
        return workers.kernel().confined();
    }

    /** Whether the compiler runs in the kernel's sandbox. If it then fails to start, it is never run without it. */
    public boolean compilerConfined() {
        return confineCompiler && confined();
    }

    /** Tries to start a worker, and returns the reason if none starts. */
    public Optional<String> workerOutage() {
        try {
            workers.tryStart();
            return Optional.empty();
        } catch (Fault outage) {
            return Optional.of(outage.getMessage());
        }
    }

    /** Whether {@link #workerOutage} is worth asking. This starts no process, so it can be called often. */
    public boolean mayHaveWorkerOutage() {
        return workers.mayFailToStart();
    }

    /** Describes the sandbox that confines workers, or says why there is none. */
    public String kernelStatus() {
        return workers.kernel().status();
    }

    /** The layers that are really in force. */
    public List<IsolationLayer> isolation() {
        return Stream.of(IsolationLayer.values())
                .filter(layer -> layer == IsolationLayer.KERNEL ? confined() : wanted.contains(layer))
                .toList();
    }

    /** Returns a one-line warning if the kernel layer is not in force. */
    public Optional<String> warning() {
        return confined()
                ? Optional.empty()
                : Optional.of("The kernel isolation layer is not in force: " + kernelStatus() + ".");
    }

    public CompileRequest.Role submissionRole() {
        return wanted.contains(IsolationLayer.API) ? CompileRequest.Role.SUBMISSION : CompileRequest.Role.UNGUARDED;
    }

    public <R> R compile(CompilerCall<R> request) {
        return compilers.with(compiler -> compiler.compile(request));
    }

    /** Makes a runner for a problem's own code. It takes no CPU slot, because its caller may already hold one. */
    public ProgramRunner helper(WorkerProgram program) {
        return new ProgramRunner(program, workers, null, () -> true, null);
    }

    /**
     * Waits until the machine has the memory for a job, and starts its first worker.
     *
     * @param limits the limits of the job's calls, in order
     */
    public Reservation admit(List<Limits> limits) {
        return admit(limits, WorkerSpec.forCalls(limits.get(0).heapBytes(), /* hasFolder= */ false));
    }

    /** Works like {@link #admit(List)}, for a job that says which worker it needs first. */
    public Reservation admit(List<Limits> limits, WorkerSpec firstWorker) {
        return new Reservation(
                firstWorker, limits.stream().mapToLong(Limits::heapBytes).max().orElseThrow() + WORKER_BYTES);
    }

    /** One job's share of the machine. */
    public final class Reservation implements AutoCloseable {
        private final WorkerSpec firstWorker;
        private final MemoryBudget.Share memory;
        private WorkerPool.@Nullable Order order;

        private Reservation(WorkerSpec firstWorker, long bytes) {
            this.firstWorker = firstWorker;
            memory = memoryBudget.enter(bytes);
            try {
                order = workers.order(firstWorker);
                // When jobs overlap, another is likely to follow, so its worker is started now.
                if (keepWarm && memoryBudget.jobs() > 1) {
                    workers.refill(firstWorker, Duration.ZERO);
                }
            } finally {
                if (order == null) {
                    memory.leave();
                }
            }
        }

        public ProgramRunner handle(WorkerProgram program) {
            ProgramRunner handle = new ProgramRunner(program, workers, slots, () -> memoryBudget.jobs() > 1, order);
            order = null;
            return handle;
        }

        @Override
        public void close() {
            memory.leave();
            if (order != null) {
                workers.giveBack(order);
            } else if (keepWarm) {
                workers.refill(firstWorker, memoryBudget.jobs() == 0 ? TIME_TO_REPORT : Duration.ZERO);
            }
        }
    }

    @Override
    public void close() {
        compilers.close();
        workers.close();
    }
}
