package org.queensjudge.internal.worker;

import java.nio.BufferUnderflowException;

/** Reads the parts that encoded values are made of. Running off the end throws {@link BufferUnderflowException}. */
public final class EncodedBytes {
    private static final Tag[] TAGS = Tag.values();

    private final byte[] bytes;
    private int position;

    public EncodedBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public int remaining() {
        return bytes.length - position;
    }

    public Tag tag() {
        return TAGS[below(TAGS.length)];
    }

    public long whole() {
        long zigzag = number();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    public double real() {
        return Double.longBitsToDouble(number());
    }

    /** A count of things that each take a byte or more, so it cannot ask for more memory than was sent. */
    public int length() {
        return below(remaining());
    }

    public String characters() {
        char[] characters = new char[length()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) number();
        }
        return new String(characters);
    }

    public int below(int bound) {
        long number = number();
        if (number < 0 || number >= bound) {
            throw new BufferUnderflowException();
        }
        return (int) number;
    }

    private long number() {
        long number = 0;
        for (int shift = 0; position < bytes.length && shift < Long.SIZE; shift += 7) {
            byte next = bytes[position++];
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
        throw new BufferUnderflowException();
    }
}
