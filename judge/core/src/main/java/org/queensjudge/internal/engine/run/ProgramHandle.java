package org.queensjudge.internal.engine.run;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.value.Value;

/**
 * Runs inputs through one program, in as many workers as it takes: a new one follows any that died or has threads left
 * over. A call that the machine spoiled is made again, so what comes back depends on the program alone.
 */
public final class ProgramHandle implements AutoCloseable {
    private static final int TRIES = 3;

    private final Callee program;
    private final Workers workers;
    private final @Nullable Slots slots;
    private final BooleanSupplier crowded;
    private Workers.@Nullable Order ordered;
    private @Nullable Worker worker;

    ProgramHandle(
            Callee program,
            Workers workers,
            @Nullable Slots slots,
            BooleanSupplier crowded,
            Workers.@Nullable Order ordered) {
        this.program = program;
        this.workers = workers;
        this.slots = slots;
        this.crowded = crowded;
        this.ordered = ordered;
    }

    public Observation run(Invocation invocation) {
        return run(invocation, unused -> {});
    }

    /**
     * Calls the program.
     *
     * @param earlierResults gets each differing result of a repeated call but the last
     * @throws JudgeFault if the machine spoils every try
     */
    public Observation run(Invocation invocation, Consumer<Value> earlierResults) {
        for (int tried = 1; ; tried++) {
            Worker next = workerFor(invocation);
            Supplier<Observation> call =
                    () -> next.run(program, invocation, !invocation.quiet() && crowded.getAsBoolean(), earlierResults);
            try {
                Observation observation = slots == null ? call.get() : slots.use(invocation.quiet(), call);
                if (!next.hadGaps() || tried == TRIES) {
                    return observation;
                }
            } catch (JudgeFault spoiled) {
                if (tried == TRIES) {
                    throw spoiled;
                }
            }
            stopWorker();
        }
    }

    private Worker workerFor(Invocation invocation) {
        long heap = invocation.limits().heapBytes();
        // Whoever keeps the static fields means to keep the worker.
        if (worker == null || !worker.suits(heap) || (worker.leftThreads() && !invocation.keepStatics())) {
            stopWorker();
            Workers.Order order;
            if (ordered != null && ordered.heapBytes() == heap) {
                order = ordered;
                ordered = null;
            } else {
                order = workers.order(heap);
            }
            worker = workers.collect(order);
        }
        return worker;
    }

    /** The next call gets a new worker. */
    public void stopWorker() {
        if (worker != null) {
            worker.close();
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
