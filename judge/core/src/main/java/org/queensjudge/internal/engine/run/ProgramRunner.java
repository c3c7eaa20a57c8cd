package org.queensjudge.internal.engine.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.RunningJob;
import org.queensjudge.internal.worker.ProgramVariant;

/**
 * Runs inputs through one program. A worker that died or has threads left over is replaced. A call that the machine
 * disturbed is repeated, so the result depends only on the program.
 */
public final class ProgramRunner implements AutoCloseable {
    private static final int TRIES = 3;

    /** About what it costs to start a worker. It counts toward the time of a job that uses up its workers. */
    private static final Duration WORKER_START = Duration.ofMillis(50);

    private final WorkerProgram program;
    private final WorkerPool workers;
    private final @Nullable CpuSlots slots;
    private final BooleanSupplier crowded;
    private WorkerPool.@Nullable Order ordered;
    private @Nullable WorkerProcess worker;
    private @Nullable ProgramVariant variant;
    private boolean insisting;
    private long sharedNanos;

    ProgramRunner(
            WorkerProgram program,
            WorkerPool workers,
            @Nullable CpuSlots slots,
            BooleanSupplier crowded,
            WorkerPool.@Nullable Order ordered) {
        this.program = program;
        this.workers = workers;
        this.slots = slots;
        this.crowded = crowded;
        this.ordered = ordered;
    }

    public InvocationResult run(Invocation invocation) {
        return run(invocation, unused -> {});
    }

    /**
     * Calls the program.
     *
     * @param earlierResults receives each distinct result of a repeated call, except the last
     * @throws JudgeFault if the machine disturbs every attempt
     */
    public InvocationResult run(Invocation invocation, Consumer<Value> earlierResults) {
        return run(invocation, earlierResults, () -> {});
    }

    /**
     * The results for the first few inputs of a series.
     *
     * @param results what each call returned or threw
     * @param stop the outcome of the next input, if that ended the series
     */
    public record Series(List<Value> results, Optional<CallOutcome> stop) {
        /** Returns how many inputs were run, which is at least one. */
        public int inputsUsed() {
            return results.size() + (stop.isPresent() ? 1 : 0);
        }
    }

    /** Makes the next calls run a variant of the program. It needs no new worker. */
    public void use(ProgramVariant other) {
        variant = other;
    }

    /** Whether a call can change the worker's folder, so that the worker must not repeat it by itself. */
    public boolean needsFolderForEachCall() {
        return program.needsFolderForEachCall();
    }

    public Series runSome(Invocation all) {
        Invocation series = needsFolderForEachCall() ? all.firstOnly() : all;
        List<Value> results = new ArrayList<>();
        CallOutcome outcome = run(series, results::add, results::clear).outcome();
        return new Series(
                results,
                Optional.of(outcome)
                        .filter(last -> !(last instanceof CallOutcome.Returned)
                                && results.size() < series.series().size()));
    }

    /** Runs a whole series. A result is empty if the call neither returned nor threw. */
    public List<Optional<Value>> runAll(Invocation series) {
        List<Optional<Value>> all = new ArrayList<>();
        while (all.size() < series.series().size()) {
            Series some = runSome(series.from(all.size()));
            some.results().forEach(result -> all.add(Optional.of(result)));
            some.stop().ifPresent(unused -> all.add(Optional.empty()));
        }
        return all;
    }

    /** Repeats a call that ran out of memory, only to find the line at which it did. */
    public InvocationResult located(InvocationResult seen, Invocation invocation) {
        if (!(seen.outcome() instanceof CallOutcome.OutOfMemory)) {
            return seen;
        }
        try (WorkerProcess lenient =
                workers.lenient(program.worker(invocation.limits().heapBytes()))) {
            InvocationResult again = inSlot(false, () -> lenient.run(program, invocation, false, unused -> {}));
            return seen.at(again.thrownAt(0).stream()
                    .filter(trace -> trace.className().equals(OutOfMemoryError.class.getName()))
                    .findFirst());
        } catch (JudgeFault ignored) {
            return seen;
        }
    }

    private InvocationResult inSlot(boolean quiet, Supplier<InvocationResult> call) {
        CpuSlots cpu = slots;
        if (cpu == null) {
            return call.get();
        }
        return cpu.use(quiet, () -> {
            sharedNanos = 0;
            if (insisting && RunningJob.current().stage() != RunningJob.Stage.NEW && cpu.mayHoldBackNewJobs()) {
                return cpu.holdingBackNewJobs(call);
            }
            long before = cpu.sharedNanos();
            InvocationResult result = call.get();
            sharedNanos = cpu.sharedNanos() - before;
            return result;
        });
    }

    /** For how long the last call may have shared a physical core with another call. */
    public Duration lastShared() {
        return Duration.ofNanos(sharedNanos);
    }

    /** Makes a quiet call for which new jobs wait too, unless they have had to wait for one lately. */
    public InvocationResult runInsistingOnQuiet(Invocation invocation) {
        insisting = true;
        try {
            return run(invocation.quietly());
        } finally {
            insisting = false;
        }
    }

    private InvocationResult run(Invocation invocation, Consumer<Value> earlierResults, Runnable beforeEachTry) {
        for (int tried = 1; ; tried++) {
            beforeEachTry.run();
            Optional<InvocationResult> result = attempt(workerFor(invocation), invocation, earlierResults, tried);
            if (result.isPresent()) {
                return result.get();
            }
        }
    }

    /**
     * Makes a call that continues the last one, and so needs the same worker. If the program has ended that worker in the
     * meantime, that is the call's outcome.
     *
     * @param tried how many times the caller has now tried this call, counting from 1
     * @return nothing if the machine disturbed the call. The caller then has to start again, and gets a new worker
     * @throws JudgeFault if the machine keeps disturbing the call
     */
    public Optional<InvocationResult> goOn(Invocation invocation, int tried) {
        if (worker != null && !worker.isClosed()) {
            return attempt(worker, invocation, unused -> {}, tried);
        } else if (tried >= TRIES) {
            throw new JudgeFault("a worker was stopped between two calls " + tried + " times");
        }
        return Optional.empty();
    }

    private Optional<InvocationResult> attempt(
            WorkerProcess next, Invocation invocation, Consumer<Value> earlierResults, int tried) {
        if (variant != null) {
            next.use(variant);
        }
        next.allowLowPriority(slots != null && !invocation.quiet());
        Supplier<InvocationResult> call =
                () -> next.run(program, invocation, !invocation.quiet() && crowded.getAsBoolean(), earlierResults);
        try {
            InvocationResult result = inSlot(invocation.quiet(), call);
            if (!next.hadGaps() || tried >= TRIES) {
                return Optional.of(result);
            }
        } catch (JudgeFault fault) {
            if (tried >= TRIES) {
                throw fault;
            }
        }
        stopWorker();
        return Optional.empty();
    }

    private WorkerProcess workerFor(Invocation invocation) {
        WorkerSpec spec = program.worker(invocation.limits().heapBytes());
        // Static fields live in the worker, so a caller who keeps them needs the same worker.
        if (worker == null || !worker.suits(spec) || (worker.leftThreads() && !invocation.keepStatics())) {
            stopWorker();
            WorkerPool.Order order;
            if (ordered != null && ordered.spec().equals(spec)) {
                order = ordered;
                ordered = null;
            } else {
                RunningJob.current().addUsed(WORKER_START);
                order = workers.order(spec);
            }
            worker = workers.collect(order);
        }
        return worker;
    }

    /** Stops the worker, so that the next call gets a new one. */
    public void stopWorker() {
        if (worker != null) {
            workers.end(worker);
            worker = null;
        }
    }

    @Override
    public void close() {
        stopWorker();
        if (ordered != null) {
            workers.giveBack(ordered);
            ordered = null;
        }
    }
}
