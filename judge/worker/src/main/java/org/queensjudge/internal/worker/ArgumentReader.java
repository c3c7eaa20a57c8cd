package org.queensjudge.internal.worker;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds arguments by the problem's types, as a program that read them from its input would: nothing is shared, not
 * even equal strings. A number has its natural width, and a string, list or array is a length and the items.
 */
final class ArgumentReader {
    private final Chunks in;

    private ArgumentReader(Chunks in) {
        this.in = in;
    }

    static Object[] read(Chunks in, List<Shape> shapes) throws IOException {
        ArgumentReader reader = new ArgumentReader(in);
        Object[] arguments = new Object[shapes.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = reader.value(shapes.get(i));
        }
        in.finish();
        return arguments;
    }

    private Object value(Shape shape) throws IOException {
        ByteBuffer next = in.next();
        return switch (shape.kind()) {
            case BOOLEAN -> next.get() != 0;
            case BYTE -> next.get();
            case SHORT -> next.getShort();
            case INT -> next.getInt();
            case LONG -> next.getLong();
            case FLOAT -> next.getFloat();
            case DOUBLE -> next.getDouble();
            case CHAR -> next.getChar();
            case STRING -> string(next.getInt());
            case ARRAY -> array(shape.item(), next.getInt());
            case LIST -> list(shape.item(), next.getInt());
        };
    }

    /** A builder holds Latin-1 text in half the room of a char array. */
    private String string(int length) throws IOException {
        StringBuilder text = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            text.append(in.next().getChar());
        }
        return new String(text);
    }

    private List<Object> list(Shape item, int length) throws IOException {
        List<Object> list = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            list.add(value(item));
        }
        return list;
    }

    private Object array(Shape item, int length) throws IOException {
        Object array = Array.newInstance(item.javaClass(), length);
        for (int at = 0; at < length; ) {
            if (array instanceof Object[] objects) {
                objects[at++] = value(item);
            } else {
                at += fill(array, at, length - at);
            }
        }
        return array;
    }

    /** Takes what one chunk has of a primitive array. In bulk, or the JIT would still be busy when the clock starts. */
    private int fill(Object array, int at, int most) throws IOException {
        ByteBuffer chunk = in.next();
        int width = array instanceof long[] || array instanceof double[]
                ? 8
                : array instanceof int[] || array instanceof float[]
                        ? 4
                        : array instanceof short[] || array instanceof char[] ? 2 : 1;
        int count = Math.min(most, chunk.remaining() / width);
        int start = chunk.position();
        if (array instanceof int[] ints) {
            chunk.asIntBuffer().get(ints, at, count);
        } else if (array instanceof long[] longs) {
            chunk.asLongBuffer().get(longs, at, count);
        } else if (array instanceof double[] doubles) {
            chunk.asDoubleBuffer().get(doubles, at, count);
        } else if (array instanceof float[] floats) {
            chunk.asFloatBuffer().get(floats, at, count);
        } else if (array instanceof short[] shorts) {
            chunk.asShortBuffer().get(shorts, at, count);
        } else if (array instanceof char[] chars) {
            chunk.asCharBuffer().get(chars, at, count);
        } else if (array instanceof byte[] bytes) {
            chunk.get(bytes, at, count);
        } else {
            for (int i = 0; i < count; i++) {
                ((boolean[]) array)[at + i] = chunk.get() != 0;
            }
        }
        chunk.position(start + count * width);
        return count;
    }
}
