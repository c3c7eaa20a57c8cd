package org.queensjudge.internal.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Encodes nulls, boxed primitives, strings and {@code Object[]}s of them, as {@link Tag} describes. */
public final class ValueWriter {
    /** Results tend to repeat a few strings. The bound keeps the table from costing the solution its heap. */
    private static final int REMEMBERED_TEXTS = 4096;

    private final OutputStream out;
    private final Map<String, Integer> texts = new HashMap<>();
    private final byte[] buffer = new byte[Caps.FRAME_BYTES / 4];
    private int used;
    private int textCount;

    private ValueWriter(OutputStream out) {
        this.out = out;
    }

    public static void write(@Nullable Object value, OutputStream out) throws IOException {
        ValueWriter writer = new ValueWriter(out);
        writer.value(value);
        out.write(writer.buffer, 0, writer.used);
    }

    private void value(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            text(text);
        } else if (value instanceof Object[] items) {
            tagged(Tag.LIST, items.length);
            for (Object item : items) {
                value(item);
            }
        } else if (value instanceof Double || value instanceof Float) {
            tagged(Tag.REAL, Double.doubleToLongBits(widen((Number) value)));
        } else if (value instanceof Number whole) {
            tagged(Tag.WHOLE, (whole.longValue() << 1) ^ (whole.longValue() >> 63));
        } else if (value instanceof Boolean truth) {
            number((truth ? Tag.TRUE : Tag.FALSE).ordinal());
        } else if (value instanceof Character character) {
            text(character.toString());
        } else if (value instanceof Snapshot.Foreign foreign) {
            characters(Tag.FOREIGN, foreign.className());
        } else {
            number(Tag.NULL.ordinal());
        }
    }

    /** 0.1f has to equal the 0.1 of the test data, which a plain cast would not. */
    private static double widen(Number real) {
        return real instanceof Float ? Double.parseDouble(real.toString()) : real.doubleValue();
    }

    private void text(String text) throws IOException {
        Integer index = texts.get(text);
        if (index != null) {
            tagged(Tag.SAME_TEXT, index);
            return;
        }
        if (textCount < REMEMBERED_TEXTS) {
            texts.put(text, textCount);
        }
        textCount++;
        characters(Tag.TEXT, text);
    }

    private void characters(Tag tag, String text) throws IOException {
        tagged(tag, text.length());
        for (int i = 0; i < text.length(); i++) {
            number(text.charAt(i));
        }
    }

    private void tagged(Tag tag, long number) throws IOException {
        number(tag.ordinal());
        number(number);
    }

    private void number(long number) throws IOException {
        if (used > buffer.length - 2 * Long.BYTES) {
            out.write(buffer, 0, used);
            used = 0;
        }
        long rest = number;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            buffer[used++] = (byte) (rest | 0x80);
        }
        buffer[used++] = (byte) rest;
    }
}
