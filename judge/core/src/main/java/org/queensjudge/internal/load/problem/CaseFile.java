package org.queensjudge.internal.load.problem;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.io.Json;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.value.Value;

/** One file of test data. Before {@code generate} has run it may hold only the input. */
public record CaseFile(List<Value> input, Optional<Value> expected) {
    private static final Pattern ENDING = Pattern.compile("(?i)\\.json(\\.gz)?$");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** A group's files by case name, with numbers in numeric order. */
    public static Map<String, Path> list(Path folder) {
        Map<String, Path> files =
                new TreeMap<>(Comparator.comparing(CaseFile::padded).thenComparing(name -> name));
        for (Path file : Disk.list(folder)) {
            Matcher ending = ENDING.matcher(Disk.name(file));
            Path twin = ending.find() ? files.put(ending.replaceFirst(""), file) : null;
            if (twin != null) {
                throw new BadInput(twin + " and " + Disk.name(file) + " are the same case; remove one.");
            }
        }
        return files;
    }

    private static String padded(String name) {
        return DIGITS.matcher(name).replaceAll(digits -> StringUtils.leftPad(digits.group(), 20, '0'));
    }

    public static CaseFile read(Path file, byte[] bytes, Contract contract) {
        return Json.read(file, bytes, parser -> new CaseReader(file, parser).read(contract));
    }

    /** Always the same text for the same case. */
    public void write(OutputStream stream, Contract contract) throws IOException {
        try (JsonGenerator out = Json.compact(stream)) {
            out.writeStartObject();
            out.writeObjectFieldStart("input");
            for (int i = 0; i < input.size(); i++) {
                out.writeFieldName(contract.inputs().get(i).name());
                Json.write(input.get(i), out);
            }
            out.writeEndObject();
            if (expected.isPresent()) {
                out.writeFieldName("expected");
                Json.write(expected.get(), out);
            }
            out.writeEndObject();
            out.writeRaw('\n');
        }
    }
}
