package org.queensjudge.internal.engine.run;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.Jvm;
import org.queensjudge.internal.process.Watchdog;
import org.queensjudge.internal.process.WorkerCode;
import org.queensjudge.internal.worker.Call;
import org.queensjudge.internal.worker.Caps;
import org.queensjudge.internal.worker.Program;
import org.queensjudge.internal.worker.ValueWriter;
import org.queensjudge.internal.worker.WorkerMain;

/** One worker JVM that has said it is ready. It serves one program and is never used for another. */
final class Worker implements AutoCloseable {
    /** What a process may hold beyond its heap and stack. */
    private static final long OVERHEAD_BYTES = 256L << 20;

    private static final int JVM_THREADS = 64;
    private static final Duration LONGEST_START = Duration.ofSeconds(30);

    /** A worker cannot signal itself, so these (HUP, INT, KILL, TERM, Windows's Ctrl-C) came from outside. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143, 0xC000013A);

    private final Process process;
    private final long heapBytes;
    private @Nullable Program program;
    private boolean leftThreads;

    /** Starts a process from a command. */
    interface Starter {
        Process start(ProcessBuilder command) throws IOException;
    }

    private Worker(Process process, long heapBytes) {
        this.process = process;
        this.heapBytes = heapBytes;
    }

    static Worker start(long heapBytes, Starter starter) throws IOException {
        Process process = starter.start(
                Jvm.command("worker", options(heapBytes), List.of(WorkerCode.location()), WorkerMain.class.getName()));
        long nanos = LONGEST_START.toNanos();
        Watchdog watchdog =
                new Watchdog(process, new Watchdog.Allowance(nanos, nanos, nanos, Long.MAX_VALUE, Integer.MAX_VALUE));
        try (watchdog) {
            if (!Reply.isReady(process.getInputStream())) {
                throw new IOException(
                        "the worker ended before it was ready, with " + Jvm.end(process, Duration.ofMillis(200)));
            }
        }
        return new Worker(process, heapBytes);
    }

    private static List<String> options(long heapBytes) {
        return List.of(
                "-Xms" + heapBytes,
                "-Xmx" + heapBytes,
                // A small young generation leaves room for one array of most of the heap.
                "-Xmn" + heapBytes / 8,
                "-XX:MaxDirectMemorySize=64m",
                "-XX:MaxMetaspaceSize=128m",
                // Makes a stack overflow three times cheaper.
                "-XX:StackReservedPages=0",
                // Or an exception thrown in hot code would have no line number.
                "-XX:-OmitStackTraceInFastThrow",
                // Or a long counted loop would keep the worker from halting when the judge dies.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                // A confined worker cannot read its cgroup.
                "-XX:-UseContainerSupport",
                "-XX:ActiveProcessorCount=" + Runtime.getRuntime().availableProcessors(),
                "-Xrs");
    }

    /** @throws JudgeFault if the worker was killed from outside */
    Observation run(Program toRun, Invocation invocation, Consumer<Value> earlierResults) {
        Call call = new Call(
                ThreadLocalRandom.current().nextLong(),
                encode(invocation.arguments()),
                invocation.resultLimit(),
                invocation.keepStatics(),
                invocation.repeat().toNanos(),
                invocation.watchedFields());
        try (Watchdog watchdog = new Watchdog(process, allowance(invocation))) {
            Reply reply = new Reply(process.getInputStream(), call, watchdog::stopClock, earlierResults);
            Outcome outcome;
            try {
                send(toRun, call);
                outcome = reply.read();
                watchdog.stopClock();
            } catch (IOException died) {
                watchdog.stopClock();
                outcome = whyItDied(watchdog.overrun());
            }
            leftThreads = reply.leftThreads();
            if (!reply.ended() || watchdog.overrun().isPresent()) {
                close();
            }
            return reply.observation(outcome, watchdog.spentNanos());
        }
    }

    private void send(Program toRun, Call call) throws IOException {
        DataOutputStream out = new DataOutputStream(process.getOutputStream());
        if (program == null) {
            program = toRun;
            toRun.write(out);
        }
        call.write(out);
        out.flush();
    }

    private Outcome whyItDied(Optional<Watchdog.Overrun> overrun) {
        Jvm.Exit exit = Jvm.end(process, Duration.ofSeconds(1));
        if (overrun.isPresent()) {
            return new Outcome.Overran(overrun.get());
        }
        if (exit.outOfMemory()) {
            return new Outcome.OutOfMemory(StringUtils.substringAfterLast(exit.errors(), "OutOfMemoryError: "));
        }
        if (KILLED.contains(exit.code())) {
            throw new JudgeFault("the worker was killed from outside, with " + exit);
        }
        return new Outcome.Died(exit);
    }

    private Watchdog.Allowance allowance(Invocation invocation) {
        long limit = invocation.limits().time().toNanos();
        long repeat = invocation.repeat().toNanos();
        return new Watchdog.Allowance(
                limit + limit / 4 + repeat * Runtime.getRuntime().availableProcessors(),
                3 * limit + repeat,
                limit + limit / 4 + repeat,
                heapBytes + Caps.STACK_BYTES + OVERHEAD_BYTES,
                Caps.THREADS + JVM_THREADS + Runtime.getRuntime().availableProcessors());
    }

    private static byte[] encode(List<Value> arguments) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ValueWriter.write(plain(new Value.Items(arguments)), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Object plain(Value value) {
        if (value instanceof Value.Text text) {
            return text.value();
        } else if (value instanceof Value.Whole whole) {
            return whole.value();
        } else if (value instanceof Value.Real real) {
            return real.value();
        } else if (value instanceof Value.Truth truth) {
            return truth.value();
        }
        return value.items().stream().map(Worker::plain).toArray();
    }

    boolean suits(long wantedHeap) {
        return heapBytes == wantedHeap && process.isAlive();
    }

    boolean leftThreads() {
        return leftThreads;
    }

    @Override
    public void close() {
        Jvm.stop(process);
    }
}
