package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiled classes, and the method among them to call.
 *
 * @param stateless whether loading the classes again would change nothing, but lose the JIT's work
 */
public record Program(
        Map<String, byte[]> classes,
        String className,
        String methodName,
        String descriptor,
        List<Shape> parameters,
        boolean stateless) {
    public void write(DataOutputStream out) throws IOException {
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().length);
            out.write(entry.getValue());
        }
        out.writeUTF(className);
        out.writeUTF(methodName);
        out.writeUTF(descriptor);
        Shape.write(parameters, out);
        out.writeBoolean(stateless);
    }

    public static Program read(DataInputStream in) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return new Program(classes, in.readUTF(), in.readUTF(), in.readUTF(), Shape.read(in), in.readBoolean());
    }
}
