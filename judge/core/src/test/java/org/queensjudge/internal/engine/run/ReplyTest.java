package org.queensjudge.internal.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.worker.Call;
import org.queensjudge.internal.worker.Frame;
import org.queensjudge.internal.worker.Tag;
import org.queensjudge.internal.worker.ValueWriter;

/** The decoder of a worker's untrusted bytes ends in an outcome or at the end of the stream, never otherwise. */
class ReplyTest {
    private static final Call CALL = new Call(0x1122334455667788L, new byte[0], 1 << 20, false, 0, List.of());

    private static void frame(ByteArrayOutputStream stream, Frame kind, byte[] payload) {
        stream.writeBytes(ByteBuffer.allocate(13)
                .putLong(CALL.token())
                .put((byte) kind.ordinal())
                .putInt(payload.length)
                .array());
        stream.writeBytes(payload);
    }

    private static byte[] replyWith(byte[] value) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        frame(stream, Frame.OUTPUT, "hello".getBytes(UTF_8));
        frame(stream, Frame.STOPPED, new byte[16]);
        frame(stream, Frame.VALUE, value);
        frame(stream, Frame.VALUE_END, new byte[0]);
        frame(stream, Frame.END, new byte[1]);
        return stream.toByteArray();
    }

    private static byte[] honest() throws IOException {
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        ValueWriter.write(new Object[] {"é", "é", -5, 0.1f, true, null, new Object[0]}, value);
        return replyWith(value.toByteArray());
    }

    private static Optional<Outcome> read(byte[] bytes) throws IOException {
        try {
            return Optional.of(new Reply(new ByteArrayInputStream(bytes), CALL, () -> {}, value -> {}).read());
        } catch (EOFException endOfStream) {
            return Optional.empty();
        }
    }

    @Test
    void anHonestReplyRoundTrips() throws IOException {
        Value text = new Value.Text("é");
        assertThat(read(honest()))
                .contains(new Outcome.Returned(new Value.Items(List.of(
                        text,
                        text,
                        new Value.Whole(-5),
                        new Value.Real(0.1),
                        new Value.Truth(true),
                        new Value.Null(),
                        new Value.Items(List.of())))));
    }

    @Test
    void aTruncatedReplyIsNeverAnOutcome() throws IOException {
        byte[] whole = honest();
        for (int length = 0; length < whole.length; length++) {
            assertThat(read(Arrays.copyOf(whole, length))).isEmpty();
        }
    }

    @Property(seed = "4", tries = 2000)
    void randomBytesAreNeverAResult(@ForAll byte[] noise) throws IOException {
        assertThat(read(noise).orElse(new Outcome.Garbled())).isEqualTo(new Outcome.Garbled());
    }

    @Property(seed = "4", tries = 5000)
    void damageInsideFramesStaysWithinTheLimit(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = honest();
        for (int i = random.nextInt(4); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt(12) : random.nextInt());
        }
        long size = read(bytes).orElse(null) instanceof Outcome.Returned returned
                ? returned.value().size()
                : 0;
        assertThat(size).isLessThanOrEqualTo(CALL.resultLimit());
    }

    @Test
    void claimsOfDepthOrLengthAreNotBelieved() throws IOException {
        byte[] deep = new byte[60_000];
        for (int i = 0; i < deep.length - 2; i += 2) {
            deep[i] = (byte) Tag.LIST.ordinal();
            deep[i + 1] = 1;
        }
        assertThat(read(replyWith(deep))).contains(new Outcome.Garbled());
        assertThat(read(replyWith(new byte[] {(byte) Tag.LIST.ordinal(), -1, -1, -1, -1, 7})))
                .contains(new Outcome.Garbled());
    }

    @Test
    void aWorkerThatCannotStartIsTriedThreeTimes() {
        AtomicInteger tries = new AtomicInteger();
        assertThatThrownBy(() -> Workers.retrying(1 << 28, command -> {
                    throw new IOException("try " + tries.incrementAndGet());
                }))
                .hasMessage("try 3");
    }
}
