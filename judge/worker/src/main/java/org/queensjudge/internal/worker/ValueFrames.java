package org.queensjudge.internal.worker;

import java.io.OutputStream;

/** Sends what is written as {@link Frame#VALUE} frames; {@link ValueWriter} keeps each write within a frame. */
final class ValueFrames extends OutputStream {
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
