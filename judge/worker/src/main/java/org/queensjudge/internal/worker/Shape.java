package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem's type, as much as a worker needs to build a value of it or to read one.
 *
 * @param boxed whether an array of these holds objects
 * @param name the simple name of its class, if that is among the program's
 * @param fields the names of a node's or a struct's fields; a struct has them only in {@link Plan#named}
 * @param parts the types of its items, its key and value, or its fields
 */
public record Shape(Kind kind, boolean boxed, String name, List<String> fields, List<Shape> parts) {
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
        LIST,
        SET,
        MAP,
        OR_NULL,

        /** Each value comes with its own kind. */
        ANY,

        ENUM,
        STRUCT,
        CHAIN,
        TREE,
        N_ARY,
        GRAPH,
        RANDOM_LIST,
        NEXT_LEVELS
    }

    public static Shape of(Kind kind, Shape... parts) {
        return new Shape(kind, true, "", List.of(), List.of(parts));
    }

    Shape item() {
        return parts.get(0);
    }

    static void write(List<Shape> shapes, DataOutputStream out) throws IOException {
        out.writeInt(shapes.size());
        for (Shape shape : shapes) {
            out.writeInt(shape.fields.size());
            for (String field : shape.fields) {
                out.writeUTF(field);
            }
            out.writeByte(shape.kind.ordinal());
            out.writeBoolean(shape.boxed);
            out.writeUTF(shape.name);
            write(shape.parts, out);
        }
    }

    static List<Shape> read(DataInputStream in) throws IOException {
        List<Shape> shapes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String[] fields = new String[in.readInt()];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = in.readUTF();
            }
            shapes.add(
                    new Shape(Kind.values()[in.readByte()], in.readBoolean(), in.readUTF(), List.of(fields), read(in)));
        }
        return shapes;
    }
}
