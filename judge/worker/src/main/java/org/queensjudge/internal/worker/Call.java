package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A request to call the program's method.
 *
 * @param token marks this call's frames, so that bytes from anywhere else are recognised
 * @param arguments a list in the encoding of {@link ValueWriter}
 * @param keepStatics whether to use the class loader of the call before
 * @param repeatNanos for how long to go on calling and measuring allocation; 0 for one plain call
 * @param watchedFields static fields, as {@code binary.ClassName#field}, to hash after the call
 */
public record Call(
        long token,
        byte[] arguments,
        long resultLimit,
        boolean keepStatics,
        long repeatNanos,
        List<String> watchedFields) {

    public void write(DataOutputStream out) throws IOException {
        out.writeLong(token);
        out.writeInt(arguments.length);
        out.write(arguments);
        out.writeLong(resultLimit);
        out.writeBoolean(keepStatics);
        out.writeLong(repeatNanos);
        out.writeInt(watchedFields.size());
        for (String field : watchedFields) {
            out.writeUTF(field);
        }
    }

    static Call read(DataInputStream in) throws IOException {
        long token = in.readLong();
        byte[] arguments = in.readNBytes(in.readInt());
        long resultLimit = in.readLong();
        boolean keepStatics = in.readBoolean();
        long repeatNanos = in.readLong();
        List<String> fields = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            fields.add(in.readUTF());
        }
        return new Call(token, arguments, resultLimit, keepStatics, repeatNanos, fields);
    }
}
