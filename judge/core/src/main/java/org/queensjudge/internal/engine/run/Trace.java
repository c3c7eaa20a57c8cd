package org.queensjudge.internal.engine.run;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * An exception, with only those frames that are in the submission's own classes.
 *
 * @param classNames its class, then that one's superclasses
 */
public record Trace(List<String> classNames, String message, List<StackTraceElement> frames) {
    public String className() {
        return classNames.get(0);
    }

    static List<Trace> decode(byte[] payload) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(payload));
        List<Trace> chain = new ArrayList<>();
        do {
            Trace trace = new Trace(List.of(in.readUTF().split(" ", -1)), in.readUTF(), new ArrayList<>());
            while (in.readBoolean()) {
                trace.frames.add(new StackTraceElement(in.readUTF(), in.readUTF(), in.readUTF(), in.readInt()));
            }
            chain.add(trace);
        } while (in.available() > 0);
        return chain;
    }
}
