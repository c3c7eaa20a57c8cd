package org.queensjudge.internal.run;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.fault.JudgeFault;
import org.queensjudge.internal.value.Value;
import org.queensjudge.internal.worker.Program;

/** One program's calls, in as many workers as it takes: a new one follows any that died or has threads left over. */
public final class Session implements AutoCloseable {
    private final Workers workers;
    private final Program program;
    private @Nullable Worker worker;

    public Session(Workers workers, Program program) {
        this.workers = workers;
        this.program = program;
    }

    public Execution run(Invocation invocation) {
        return run(invocation, unused -> {});
    }

    /**
     * Calls the program.
     *
     * @param earlierResults gets each differing result of a repeated call but the last
     */
    public Execution run(Invocation invocation, Consumer<Value> earlierResults) {
        try {
            return workerFor(invocation).run(program, invocation, earlierResults);
        } catch (JudgeFault killedFromOutside) {
            close();
            return workerFor(invocation).run(program, invocation, earlierResults);
        }
    }

    private Worker workerFor(Invocation invocation) {
        long heap = invocation.limits().heapBytes();
        // Whoever keeps the static fields means to keep the worker.
        if (worker == null || !worker.suits(heap) || (worker.leftThreads() && !invocation.keepStatics())) {
            close();
            worker = workers.take(heap);
        }
        return worker;
    }

    /** Stops the present worker. The session can go on, with a new one. */
    @Override
    public void close() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
