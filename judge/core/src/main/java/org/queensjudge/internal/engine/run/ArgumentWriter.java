package org.queensjudge.internal.engine.run;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.worker.Caps;
import org.queensjudge.internal.worker.Shape;

/** Streams a call's arguments to a worker, in the chunks that it reads. The values must fit their shapes. */
final class ArgumentWriter {
    private final DataOutputStream out;
    private final ByteBuffer chunk = ByteBuffer.allocate(Caps.FRAME_BYTES / 8);

    private ArgumentWriter(DataOutputStream out) {
        this.out = out;
    }

    static void write(List<Value> arguments, List<Shape> shapes, DataOutputStream out) throws IOException {
        ArgumentWriter writer = new ArgumentWriter(out);
        for (int i = 0; i < shapes.size(); i++) {
            writer.value(arguments.get(i), shapes.get(i));
        }
        writer.flush();
        out.writeInt(0);
    }

    private void value(Value value, Shape shape) throws IOException {
        switch (shape.kind()) {
            case BOOLEAN -> room().put((byte) (((Value.Truth) value).value() ? 1 : 0));
            case BYTE -> room().put((byte) ((Value.Whole) value).value());
            case SHORT -> room().putShort((short) ((Value.Whole) value).value());
            case INT -> room().putInt((int) ((Value.Whole) value).value());
            case LONG -> room().putLong(((Value.Whole) value).value());
            case FLOAT -> room().putFloat((float) ((Value.Real) value).value());
            case DOUBLE -> room().putDouble(((Value.Real) value).value());
            case CHAR -> room().putChar(((Value.Text) value).value().charAt(0));
            case STRING -> string(((Value.Text) value).value());
            case ARRAY, LIST -> items(value.items(), shape.item());
        }
    }

    private void string(String text) throws IOException {
        room().putInt(text.length());
        for (int i = 0; i < text.length(); i++) {
            room().putChar(text.charAt(i));
        }
    }

    private void items(List<Value> items, Shape shape) throws IOException {
        room().putInt(items.size());
        for (int i = 0; i < items.size(); i++) {
            value(items.get(i), shape);
        }
    }

    private ByteBuffer room() throws IOException {
        if (chunk.remaining() < Long.BYTES) {
            flush();
        }
        return chunk;
    }

    @SuppressWarnings("ByteBufferBackingArray") // It was allocated whole.
    private void flush() throws IOException {
        if (chunk.position() > 0) {
            out.writeInt(chunk.position());
            out.write(chunk.array(), 0, chunk.position());
            chunk.clear();
        }
    }
}
