package org.queensjudge.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;

/** Sends the start of what a solution prints at once, so that it survives a kill, and drops the rest. */
final class Capture extends OutputStream {
    private final Channel channel;

    /** One byte over the cap tells the judge that there was more. */
    private int room = Caps.PRINTED_BYTES + 1;

    private Capture(Channel channel) {
        this.channel = channel;
    }

    /** Gives a call new standard streams, whatever the one before did to its own. */
    static void install(Channel channel) {
        Capture capture = new Capture(channel);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(capture, false, UTF_8));
        System.setErr(new PrintStream(capture, false, UTF_8));
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int kept = Math.min(room, length);
        if (kept > 0) {
            room -= kept;
            channel.send(Frame.OUTPUT, bytes, offset, kept);
        }
    }
}
