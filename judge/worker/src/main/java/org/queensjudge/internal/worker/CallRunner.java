package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.queensjudge.checker.Finding;

/** Carries out one {@link Call} on the solution's thread, and reports what happened. */
final class CallRunner implements Runnable {
    /** Enough for a steady median, and few enough that the judge can hold them. */
    private static final int MOST_REPEATS = 20_000;

    private final Call call;
    private final boolean repeating;
    private final Channel channel;
    private final Clock clock;
    private final Threads threads;

    /** What a repeated call makes its arguments from each time. */
    private final List<byte[]> encoded;

    private Object[] arguments;
    private LoadedProgram program;
    private @Nullable Long lastDigest;

    /** Reads the call's arguments. */
    CallRunner(LoadedProgram program, Call call, DataInputStream in, Clock clock, Threads threads) throws IOException {
        this.program = program;
        this.call = call;
        this.clock = clock;
        this.threads = threads;
        channel = Channel.INSTANCE;
        repeating = call.repeatNanos() > 0;
        encoded = repeating ? Chunks.readAll(in) : List.of();
        arguments = program.arguments(repeating ? new Chunks(encoded) : new Chunks(in));
    }

    @Override
    public void run() {
        channel.begin(call.token());
        Capture.install(channel);
        threads.reportFailures();
        clock.reset();
        try {
            long start = System.nanoTime();
            callOnce();
            for (int i = 1; i < MOST_REPEATS && System.nanoTime() - start < call.repeatNanos(); i++) {
                program = call.keepStatics() ? program : program.reloaded();
                arguments = new Object[0];
                arguments = program.arguments(new Chunks(encoded));
                callOnce();
            }
            reportStatics();
        } catch (Snapshot.TooLarge e) {
            channel.send(Frame.TOO_LARGE);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            channel.send(Frame.THREW, TraceEncoder.of(wrapper.getCause() == null ? wrapper : wrapper.getCause()));
        } catch (Throwable e) {
            channel.send(Frame.THREW, TraceEncoder.of(e));
        }
        // The next call's arguments need the room.
        arguments = new Object[0];
        threads.enforceCap();
        if (threads.startedBySolution() > 0) {
            clock.set(false);
            threads.awaitTheDying();
        }
        channel.send(Frame.END, new byte[] {(byte) (threads.startedBySolution() > 0 ? 1 : 0)});
    }

    private void callOnce() throws ReflectiveOperationException, IOException {
        program.method();
        clock.set(true);
        long allocated = repeating ? -Allocations.total() : 0;
        long nanos = -System.nanoTime();
        Object returned = program.invoke(arguments);
        nanos += System.nanoTime();
        allocated += repeating ? Allocations.total() : 0;

        Object result = returned instanceof Finding finding ? finding.asList() : returned;
        // A thread that is left could go on with the result once the clock has stopped.
        boolean unattended = threads.startedBySolution() <= 0;
        clock.set(repeating || !unattended);
        long digest = 0;
        // When timing, all pay for one pass over the result, whatever kind of list they return.
        if (repeating || !unattended || !new Snapshot(call.resultLimit()).isPlain(result, 0)) {
            clock.set(true);
            nanos -= System.nanoTime();
            result = new Snapshot(call.resultLimit()).copy(result, 0);
            nanos += System.nanoTime();
            unattended = repeating || threads.startedBySolution() <= 0;
            digest = unattended ? 0 : Plain.digest(result);
            clock.set(repeating);
        }
        channel.sendLater(
                Frame.SAMPLE,
                ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(nanos)
                        .putLong(allocated)
                        .array());
        if (!repeating || differsFromTheLast(result)) {
            ValueWriter.write(result, new ValueFrames(channel));
        }
        if (!unattended && Plain.digest(result) != digest) {
            channel.sendLast(Frame.STILL_CHANGING, new byte[0]);
        }
    }

    private boolean differsFromTheLast(@Nullable Object result) {
        long digest = Plain.digest(result);
        boolean differs = lastDigest == null || lastDigest != digest;
        lastDigest = digest;
        return differs;
    }

    private void reportStatics() {
        if (!call.watchedFields().isEmpty()) {
            // Hashing calls their toString.
            clock.set(true);
            ByteBuffer hashes =
                    ByteBuffer.allocate(Integer.BYTES * call.watchedFields().size());
            for (String field : call.watchedFields()) {
                hashes.putInt(program.hashOf(field));
            }
            channel.send(Frame.STATICS, hashes.array());
        }
    }

    /** Sends what is written as {@link Frame#VALUE} frames; {@link ValueWriter} keeps each write within a frame. */
    private static final class ValueFrames extends OutputStream {
        private final Channel channel;

        ValueFrames(Channel channel) {
            this.channel = channel;
        }

        @Override
        public void write(int b) {
            channel.send(Frame.VALUE, new byte[] {(byte) b});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            channel.send(Frame.VALUE, bytes, offset, length);
        }
    }
}
