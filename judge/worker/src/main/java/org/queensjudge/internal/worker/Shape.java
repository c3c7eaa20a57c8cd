package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem's type, as much as a worker needs to build a value of it.
 *
 * @param boxed whether an array of these holds objects
 * @param parts the type of the items, if there are any
 */
public record Shape(Kind kind, boolean boxed, List<Shape> parts) {
    public enum Kind {
        BOOLEAN,
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        CHAR,
        STRING,
        ARRAY,
        LIST
    }

    public Shape item() {
        return parts.get(0);
    }

    Class<?> javaClass() {
        return switch (kind) {
            case BOOLEAN -> boxed ? Boolean.class : boolean.class;
            case BYTE -> boxed ? Byte.class : byte.class;
            case SHORT -> boxed ? Short.class : short.class;
            case INT -> boxed ? Integer.class : int.class;
            case LONG -> boxed ? Long.class : long.class;
            case FLOAT -> boxed ? Float.class : float.class;
            case DOUBLE -> boxed ? Double.class : double.class;
            case CHAR -> boxed ? Character.class : char.class;
            case STRING -> String.class;
            case ARRAY -> item().javaClass().arrayType();
            case LIST -> List.class;
        };
    }

    static void write(List<Shape> shapes, DataOutputStream out) throws IOException {
        out.writeInt(shapes.size());
        for (Shape shape : shapes) {
            out.writeByte(shape.kind.ordinal());
            out.writeBoolean(shape.boxed);
            write(shape.parts, out);
        }
    }

    static List<Shape> read(DataInputStream in) throws IOException {
        List<Shape> shapes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            shapes.add(new Shape(Kind.values()[in.readByte()], in.readBoolean(), read(in)));
        }
        return shapes;
    }
}
