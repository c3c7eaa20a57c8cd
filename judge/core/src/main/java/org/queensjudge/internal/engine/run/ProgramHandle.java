package org.queensjudge.internal.engine.run;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.worker.Program;

/** One program's calls, in as many workers as it takes: a new one follows any that died or has threads left over. */
public final class ProgramHandle implements AutoCloseable {
    private final Workers workers;
    private final Program program;
    private @Nullable Worker worker;

    public ProgramHandle(Workers workers, Program program) {
        this.workers = workers;
        this.program = program;
    }

    public Observation run(Invocation invocation) {
        return run(invocation, unused -> {});
    }

    /**
     * Calls the program.
     *
     * @param earlierResults gets each differing result of a repeated call but the last
     */
    public Observation run(Invocation invocation, Consumer<Value> earlierResults) {
        try {
            return workerFor(invocation).run(program, invocation, earlierResults);
        } catch (JudgeFault killedFromOutside) {
            stopWorker();
            return workerFor(invocation).run(program, invocation, earlierResults);
        }
    }

    private Worker workerFor(Invocation invocation) {
        long heap = invocation.limits().heapBytes();
        // Whoever keeps the static fields means to keep the worker.
        if (worker == null || !worker.suits(heap) || (worker.leftThreads() && !invocation.keepStatics())) {
            stopWorker();
            worker = workers.take(heap);
        }
        return worker;
    }

    @Override
    public void close() {
        stopWorker();
    }

    /** The next call gets a new worker. */
    public void stopWorker() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
