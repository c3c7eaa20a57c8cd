package org.queensjudge.internal.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.Watchdog;
import org.queensjudge.internal.worker.Call;
import org.queensjudge.internal.worker.Caps;
import org.queensjudge.internal.worker.Frame;

/** Reads the frames of one call. The bytes are untrusted: every length is bounded, and every surprise is an outcome. */
final class Reply {
    private static final Frame[] KINDS = Frame.values();
    private static final int MOST_SAMPLES = 100_000;
    private static final Outcome GARBLED = new Outcome.Garbled();

    private final DataInputStream in;
    private final Call call;
    private final Runnable stopClock;
    private final Consumer<Value> earlierResults;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final List<Observation.Sample> samples = new ArrayList<>();
    private final List<Integer> fieldHashes = new ArrayList<>();
    private ByteArrayOutputStream value = new ByteArrayOutputStream();
    private @Nullable Outcome outcome;
    private boolean ended;
    private boolean leftThreads;

    /** @param earlierResults gets each result of a repeated call but the last, which is the outcome */
    Reply(InputStream in, Call call, Runnable stopClock, Consumer<Value> earlierResults) {
        this.in = new DataInputStream(in);
        this.call = call;
        this.stopClock = stopClock;
        this.earlierResults = earlierResults;
    }

    /** Whether the next thing on a stream is a new worker's greeting. */
    static boolean isReady(InputStream stream) {
        try {
            DataInputStream in = new DataInputStream(stream);
            return in.readLong() == 0 && in.readByte() == Frame.READY.ordinal() && in.readInt() == 0;
        } catch (IOException died) {
            return false;
        }
    }

    /** @throws IOException if the stream ends first */
    Outcome read() throws IOException {
        while (true) {
            // Byte by byte, so that a little junk is noticed without waiting for more.
            for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
                if (in.readByte() != (byte) (call.token() >>> shift)) {
                    return GARBLED;
                }
            }
            int kind = in.readUnsignedByte();
            int length = in.readInt();
            if (kind >= KINDS.length || length < 0 || length > Caps.FRAME_BYTES) {
                return GARBLED;
            }
            byte[] payload = new byte[length];
            in.readFully(payload);
            try {
                Outcome last = accept(KINDS[kind], payload);
                if (last != null) {
                    return last;
                }
            } catch (IOException | BufferUnderflowException malformed) {
                return GARBLED;
            }
        }
    }

    /** The outcome if this frame is the last, or null. */
    private @Nullable Outcome accept(Frame kind, byte[] payload) throws IOException {
        ByteBuffer fields = ByteBuffer.wrap(payload);
        boolean once = call.repeatNanos() == 0;
        switch (kind) {
            case OUTPUT -> printed.write(payload, 0, Math.min(payload.length, Caps.PRINTED_BYTES + 1 - printed.size()));
            case STOPPED -> {
                if (once) {
                    stopClock.run();
                }
                samples.add(new Observation.Sample(Math.max(0, fields.getLong()), fields.getLong()));
                return samples.size() > (once ? 1 : MOST_SAMPLES) ? GARBLED : null;
            }
            case VALUE -> {
                value.write(payload);
                // A character takes up to three bytes.
                return samples.isEmpty()
                        ? GARBLED
                        : value.size() > Math.min(1 << 30, 3 * call.resultLimit()) ? new Outcome.TooLarge() : null;
            }
            case VALUE_END -> {
                return endValue(once);
            }
            case STATICS -> {
                fieldHashes.clear();
                call.watchedFields().forEach(unused -> fieldHashes.add(fields.getInt()));
            }
            case THREW -> outcome = new Outcome.Threw(Trace.decode(payload));
            case TOO_LARGE -> outcome = new Outcome.TooLarge();
            case END -> {
                leftThreads = fields.get() != 0;
                ended = outcome != null;
                return outcome == null ? GARBLED : outcome;
            }
            case TOO_MANY_THREADS -> {
                return new Outcome.Overran(Watchdog.Overrun.THREADS);
            }
            case RESTRICTED -> {
                return new Outcome.Restricted(Trace.decode(payload).get(0));
            }
            case EXITED -> {
                return new Outcome.Exited(Trace.decode(payload).get(0));
            }
            case READY -> {
                return GARBLED;
            }
        }
        return null;
    }

    private @Nullable Outcome endValue(boolean once) {
        Optional<Value> decoded = ValueDecoder.decode(value.toByteArray(), call.resultLimit());
        if (decoded.isEmpty() || (once && outcome != null)) {
            return GARBLED;
        }
        if (outcome instanceof Outcome.Returned earlier) {
            earlierResults.accept(earlier.value());
        }
        outcome = new Outcome.Returned(decoded.get());
        value = new ByteArrayOutputStream();
        return null;
    }

    /** Whether the worker finished the call and is waiting for another. */
    boolean ended() {
        return ended;
    }

    boolean leftThreads() {
        return leftThreads;
    }

    Observation observation(Outcome ending, long cpuNanos) {
        String output = new String(printed.toByteArray(), 0, Math.min(printed.size(), Caps.PRINTED_BYTES), UTF_8);
        String more = printed.size() > Caps.PRINTED_BYTES ? "\n[cut at " + Caps.PRINTED_BYTES + " bytes]" : "";
        return new Observation(ending, cpuNanos, samples, Printable.lines(output) + more, fieldHashes);
    }
}
