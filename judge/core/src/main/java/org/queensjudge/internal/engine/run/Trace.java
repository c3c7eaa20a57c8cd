package org.queensjudge.internal.engine.run;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An exception, with only those frames that are in the submission's own classes. */
public record Trace(String className, String message, List<StackTraceElement> frames) {
    static List<Trace> decode(byte[] payload) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(payload));
        List<Trace> chain = new ArrayList<>();
        do {
            Trace trace = new Trace(in.readUTF(), in.readUTF(), new ArrayList<>());
            while (in.readBoolean()) {
                trace.frames.add(new StackTraceElement(in.readUTF(), in.readUTF(), in.readUTF(), in.readInt()));
            }
            chain.add(trace);
        } while (in.available() > 0);
        return chain;
    }
}
