package org.queensjudge.internal.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Carries out one {@link Call} on the solution's thread, and reports what happened. */
final class CallRunner implements Runnable {
    /** Enough for a steady median, and few enough that the judge can hold them. */
    private static final int MOST_REPEATS = 20_000;

    private final Call call;
    private final Channel channel;
    private final Threads threads;
    private LoadedProgram entry;
    private @Nullable Long lastDigest;

    CallRunner(LoadedProgram entry, Call call, Channel channel, Threads threads) {
        this.entry = entry;
        this.call = call;
        this.channel = channel;
        this.threads = threads;
    }

    @Override
    public void run() {
        channel.begin(call.token());
        Capture.install(channel);
        try {
            long start = System.nanoTime();
            callOnce();
            for (int i = 1; i < MOST_REPEATS && System.nanoTime() - start < call.repeatNanos(); i++) {
                if (!call.keepStatics()) {
                    entry = entry.reloaded();
                }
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
        threads.enforceCap();
        channel.send(Frame.END, new byte[] {(byte) (threads.startedBySolution() > 0 ? 1 : 0)});
    }

    private void callOnce() throws ReflectiveOperationException, IOException {
        boolean measuring = call.repeatNanos() > 0;
        @Nullable
        Object[] arguments = Arguments.decode(call.arguments(), entry.method().getGenericParameterTypes());
        Snapshot snapshot = new Snapshot(call.resultLimit());

        long allocated = measuring ? -Allocations.total() : 0;
        long nanos = -System.nanoTime();
        Object returned = entry.invoke(arguments);
        nanos += System.nanoTime();
        allocated += measuring ? Allocations.total() : 0;
        // Reading the result is on the clock too, or a lazy list could do its work for free.
        nanos -= System.nanoTime();
        Object result = snapshot.take(returned);
        nanos += System.nanoTime();

        byte[] sample = ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(nanos)
                .putLong(allocated)
                .array();
        if (measuring) {
            channel.sendLater(Frame.STOPPED, sample);
        } else {
            channel.send(Frame.STOPPED, sample);
        }
        if (!measuring || changed(result)) {
            try (OutputStream frames = new ValueFrames(channel)) {
                ValueWriter.write(result, frames);
            }
        }
    }

    private boolean changed(@Nullable Object result) {
        long digest = Snapshot.digest(result);
        boolean changed = lastDigest == null || lastDigest != digest;
        lastDigest = digest;
        return changed;
    }

    private void reportStatics() {
        if (!call.watchedFields().isEmpty()) {
            ByteBuffer hashes =
                    ByteBuffer.allocate(Integer.BYTES * call.watchedFields().size());
            for (String field : call.watchedFields()) {
                hashes.putInt(entry.hashOf(field));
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

        @Override
        public void close() {
            channel.send(Frame.VALUE_END);
        }
    }
}
