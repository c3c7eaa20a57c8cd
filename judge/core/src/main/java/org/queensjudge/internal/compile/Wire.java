package org.queensjudge.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.queensjudge.internal.model.problem.MethodContract;
import org.queensjudge.internal.model.problem.Signature;
import org.queensjudge.internal.model.submission.Note;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.worker.Program;

/** How requests and compilations cross the pipe. Both ends are the judge's own code. */
public final class Wire {
    private Wire() {}

    public static void write(Request request, DataOutputStream out) throws IOException {
        out.writeInt(request.files().size());
        for (Map.Entry<String, byte[]> file : request.files().entrySet()) {
            writeText(file.getKey(), out);
            writeBytes(file.getValue(), out);
        }
        Signature signature = request.signature();
        writeTexts(List.of(signature.name(), signature.result().java(), request.starter(), request.className()), out);
        writeTexts(
                signature.parameters().stream().map(Signature.Parameter::name).toList(), out);
        writeTexts(
                signature.parameters().stream()
                        .map(parameter -> parameter.type().java())
                        .toList(),
                out);
        out.writeByte(request.role().ordinal());
        out.writeBoolean(request.strict());
        out.flush();
    }

    public static Request readRequest(DataInputStream in) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            files.put(readText(in), readBytes(in));
        }
        List<String> texts = readTexts(in);
        List<String> names = readTexts(in);
        List<String> types = readTexts(in);
        List<Signature.Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            parameters.add(new Signature.Parameter(
                    names.get(i), Type.parse(types.get(i)).orElseThrow()));
        }
        Signature signature =
                new Signature(texts.get(0), parameters, Type.parse(texts.get(1)).orElseThrow());
        return new Request(
                files,
                MethodContract.of(signature),
                texts.get(2),
                Request.Role.values()[in.readByte()],
                in.readBoolean(),
                texts.get(3));
    }

    public static void write(Compilation compilation, DataOutputStream out) throws IOException {
        out.writeInt(compilation.notes().size());
        for (Note note : compilation.notes()) {
            out.writeByte(note.kind().ordinal());
            writeText(note.text(), out);
        }
        out.writeInt(compilation.sources().size());
        for (Map.Entry<String, String> source : compilation.sources().entrySet()) {
            writeText(source.getKey(), out);
            writeText(source.getValue(), out);
        }
        out.writeBoolean(compilation instanceof Compilation.Built);
        if (compilation instanceof Compilation.Built built) {
            built.program().write(out);
            writeTexts(built.staticFields(), out);
        } else if (compilation instanceof Compilation.Failed failed) {
            writeText(failed.summary(), out);
            writeText(failed.gist(), out);
            writeText(failed.detail(), out);
            writeTexts(failed.otherMethods(), out);
        }
        out.flush();
    }

    static Compilation readCompilation(DataInputStream in) throws IOException {
        List<Note> notes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            notes.add(new Note(Note.Kind.values()[in.readByte()], readText(in)));
        }
        Map<String, String> sources = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            sources.put(readText(in), readText(in));
        }
        return in.readBoolean()
                ? new Compilation.Built(Program.read(in), readTexts(in), notes, sources)
                : new Compilation.Failed(readText(in), readText(in), readText(in), readTexts(in), notes, sources);
    }

    private static void writeTexts(List<String> texts, DataOutputStream out) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            writeText(text, out);
        }
    }

    private static List<String> readTexts(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            texts.add(readText(in));
        }
        return texts;
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        writeBytes(text.getBytes(UTF_8), out);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    private static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
