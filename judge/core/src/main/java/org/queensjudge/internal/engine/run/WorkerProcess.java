package org.queensjudge.internal.engine.run;

import static java.util.Objects.requireNonNull;

import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.engine.sandbox.IdlePriority;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.BackgroundThreads;
import org.queensjudge.internal.process.ChildProcess;
import org.queensjudge.internal.process.JvmResourceErrors;
import org.queensjudge.internal.process.KillReason;
import org.queensjudge.internal.process.ProcessLimits;
import org.queensjudge.internal.process.Watchdog;
import org.queensjudge.internal.worker.CallRequest;
import org.queensjudge.internal.worker.FixedLimits;
import org.queensjudge.internal.worker.FrameKind;
import org.queensjudge.internal.worker.ProgramVariant;

/** One worker JVM that has said it is ready. It serves one program and is never used for another. */
final class WorkerProcess implements AutoCloseable {
    /** The memory that a worker may use in addition to its heap and stack. */
    private static final long OVERHEAD_BYTES = 256L << 20;

    private static final int JVM_THREADS = 64;
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    /** The exit codes for HUP, INT, KILL, TERM and Ctrl-C on Windows. A worker cannot send these to itself. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143, 0xC000013A);

    private final ChildProcess child;
    private final WorkerSpec spec;
    private final @Nullable WorkerFolder folder;
    private final @Nullable FolderWatch folderWatch;
    private final Duration timeToExit;

    /** Keeps the watchdog's question out of the middle of a piece of input. */
    private final Object orders = new Object();

    private @Nullable ProgramVariant variant;
    private @Nullable ProgramVariant sentVariant;
    private boolean hasProgram;
    private boolean leftThreads;
    private boolean hadGaps;
    private boolean closed;
    private boolean mayLosePriority;

    /** @throws IOException if it ends before it is ready */
    WorkerProcess(ChildProcess child, WorkerSpec spec, @Nullable WorkerFolder folder, Duration timeToExit)
            throws IOException {
        this.child = child;
        this.spec = spec;
        this.folder = folder;
        folderWatch = folder == null ? null : new FolderWatch(folder, child);
        this.timeToExit = timeToExit;
        Watchdog watchdog = new Watchdog(child, ProcessLimits.ofTime(Duration.ZERO, Duration.ZERO));
        try (watchdog) {
            if (!WorkerReplyReader.isReady(child.output())) {
                throw new IOException(
                        "the worker ended before it was ready, with " + child.end(Duration.ofMillis(200)));
            }
        }
    }

    static List<String> options(long heapBytes) {
        return List.of(
                "-Xms" + heapBytes,
                "-Xmx" + heapBytes,
                // A small young generation leaves room for one array of most of the heap.
                "-Xmn" + heapBytes / 8,
                "-XX:MaxDirectMemorySize=64m",
                "-XX:MaxMetaspaceSize=128m",
                // With the default thresholds, the JIT compiles start-up code that runs too briefly to repay it.
                "-XX:Tier3InvocationThreshold=1000",
                "-XX:Tier3MinInvocationThreshold=500",
                "-XX:Tier3CompileThreshold=4000",
                "-XX:Tier4InvocationThreshold=20000",
                "-XX:Tier4MinInvocationThreshold=2400",
                "-XX:Tier4CompileThreshold=60000",
                // Makes a stack overflow three times cheaper.
                "-XX:StackReservedPages=0",
                // Without this, an exception thrown in hot code would have no line number.
                "-XX:-OmitStackTraceInFastThrow",
                // Without this, a long counted loop would keep the worker from halting when the judge dies.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                // A confined worker cannot read its cgroup.
                "-XX:-UseContainerSupport",
                "-XX:ActiveProcessorCount=" + PROCESSORS,
                "-Xrs");
    }

    /**
     * Sends one call to the worker, and waits for its outcome.
     *
     * @param crowded whether other work may slow the processor that this call gets
     * @throws JudgeFault if the machine, and not the program, kept the call from having an outcome
     */
    InvocationResult run(
            WorkerProgram program, Invocation invocation, boolean crowded, Consumer<Value> earlierResults) {
        if (folder != null) {
            program.prepare(folder, invocation);
            requireNonNull(folderWatch).start();
        }
        CallRequest call = new CallRequest(
                ThreadLocalRandom.current().nextLong(),
                invocation.resultLimit(),
                invocation.printedBytes(),
                invocation.keepStatics(),
                invocation.repeat().toNanos(),
                invocation.series().size(),
                invocation.watchedFields());
        boolean reusable = false;
        try (Watchdog watchdog = watch(
                processLimits(invocation, crowded), call.repeatNanos() == 0 ? () -> tell(CallRequest.WHERE) : null)) {
            WorkerReplyReader reply = new WorkerReplyReader(
                    child.output(),
                    call,
                    run -> setClock(watchdog, run),
                    (kind, payload) -> receive(program, watchdog, kind, payload),
                    earlierResults);
            CallOutcome outcome;
            try {
                send(program, call, call.series() > 0 ? invocation.series() : List.of(invocation.arguments()));
                outcome = reply.read();
                watchdog.setClock(false);
                // A result that arrives after the watchdog has asked for a stack trace is too late to count.
                outcome = watchdog.hasAsked() ? whyItDied(watchdog.overrun()) : outcome;
            } catch (IOException died) {
                watchdog.setClock(false);
                outcome = whyItDied(watchdog.overrun().or(this::folderOverrun));
            }
            // Measuring at the end makes the verdict the same however fast the files were written.
            Optional<KillReason> overfull = program.letsSubmissionWrite() ? folderOverrun() : Optional.empty();
            if (overfull.isPresent() && !(outcome instanceof CallOutcome.Restricted)) {
                outcome = new CallOutcome.Overran(overfull.get());
            }
            Optional<String> refused = JvmResourceErrors.in(child.errors());
            if (refused.isPresent()) {
                throw new JudgeFault("the machine refused the solution " + refused.get());
            }
            watchdog.stop();
            leftThreads = reply.leftThreads();
            hadGaps = reply.ended() && watchdog.hasGaps();
            reusable = reply.ended() && watchdog.overrun().isEmpty() && overfull.isEmpty();
            return reply.observation(outcome, watchdog.spentNanos());
        } finally {
            if (!reusable) {
                close();
            }
        }
    }

    /** Says whether the next calls may be given low priority, if their job is slow. */
    void allowLowPriority(boolean allowed) {
        mayLosePriority = allowed;
    }

    /** Makes the next calls run other classes than the program's own. */
    void use(ProgramVariant other) {
        variant = other;
    }

    private Watchdog watch(ProcessLimits limits, @Nullable Runnable lastQuestion) {
        Watchdog watchdog = new Watchdog(child, limits, lastQuestion);
        if (mayLosePriority) {
            watchdog.allowLowPriority(IdlePriority::applyTo);
        }
        return watchdog;
    }

    private Optional<KillReason> folderOverrun() {
        return folderWatch == null ? Optional.empty() : folderWatch.check();
    }

    private void send(WorkerProgram program, CallRequest call, List<List<Value>> inputs) throws IOException {
        DataOutputStream out = child.input();
        if (!hasProgram) {
            hasProgram = true;
            program.load(out);
        }
        if (variant != null && !variant.equals(sentVariant)) {
            sentVariant = variant;
            variant.write(out);
        }
        call.write(out);
        for (List<Value> input : inputs) {
            program.send(input, out);
        }
        out.flush();
    }

    private void setClock(Watchdog watchdog, boolean run) {
        watchdog.setClock(run);
        tell(CallRequest.GO_ON);
    }

    private boolean receive(WorkerProgram program, Watchdog watchdog, FrameKind kind, byte[] payload)
            throws IOException {
        if (kind == FrameKind.INPUT_WANTED || payload.length == FixedLimits.FRAME_BYTES) {
            watchdog.excuseWaitForJudge();
        }
        synchronized (orders) {
            return program.receive(kind, payload, child.input());
        }
    }

    private void tell(int order) {
        try {
            synchronized (orders) {
                child.input().writeByte(order);
                child.input().flush();
            }
        } catch (IOException died) {
            // The worker's last frames can still be read, and may say why it died.
        }
    }

    private CallOutcome whyItDied(Optional<KillReason> overrun) {
        ChildProcess.Exit exit = child.end(Duration.ofSeconds(30));
        if (overrun.isPresent()) {
            return switch (overrun.get()) {
                case CANCELLED -> throw BackgroundThreads.cancelled();
                case STALLED ->
                    throw new JudgeFault("the machine was too busy to run the solution, so it could not be timed");
                default -> new CallOutcome.Overran(overrun.get());
            };
        }
        if (exit.outOfMemory()) {
            return new CallOutcome.OutOfMemory(StringUtils.substringAfterLast(exit.errors(), "OutOfMemoryError: "));
        }
        if (KILLED.contains(exit.code())) {
            throw new JudgeFault("the worker was killed from outside, with exit code " + exit.code());
        }
        return new CallOutcome.Died(exit);
    }

    /** A shared core can run at half speed, so on a busy machine a call is stopped only at twice its limit. */
    private ProcessLimits processLimits(Invocation invocation, boolean crowded) {
        long limit = invocation.limits().time().toNanos();
        long repeat = invocation.repeat().toNanos();
        return new ProcessLimits(
                limit + (crowded ? limit : limit / 4) + repeat * PROCESSORS,
                3 * limit + repeat * PROCESSORS,
                spec.heapBytes() + FixedLimits.STACK_BYTES + OVERHEAD_BYTES,
                spec.threads() + JVM_THREADS + PROCESSORS);
    }

    boolean suits(WorkerSpec wanted) {
        return spec.equals(wanted) && child.isAlive() && (folder == null || folder.exists());
    }

    boolean leftThreads() {
        return leftThreads;
    }

    /** Whether the last call has to be repeated, for a reason that {@link Watchdog#hasGaps} gives. */
    boolean hadGaps() {
        return hadGaps;
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        child.end(timeToExit);
        if (folder != null) {
            requireNonNull(folderWatch).close();
            folder.close();
        }
    }
}
