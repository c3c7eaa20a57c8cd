package org.queensjudge.internal.load.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.jobs.authoring.FileTemplates;
import org.queensjudge.internal.model.fault.BrokenProblem;

/** Reading up to the limit takes seconds, so this is not among the quick tests. */
class OversizedCaseIT {
    /** Gzip allows one member after another, and states only the size of the last. */
    private static byte[] gzip(String start, int megabytes, boolean statesItsSize) throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(member)) {
            out.write(" ".repeat(1 << 20).getBytes(UTF_8));
        }
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(whole)) {
            out.write(start.getBytes(UTF_8));
        }
        for (int i = 0; i < megabytes; i++) {
            member.writeTo(whole);
        }
        byte[] bytes = whole.toByteArray();
        ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(bytes.length - 4, (statesItsSize ? megabytes : 1) << 20);
        return bytes;
    }

    @ParameterizedTest
    @CsvSource({"true, unpacks past the limit of 512 MB", "false, is past a limit: document length"})
    void aCaseThatUnpacksTooFarIsRefusedByName(boolean statesItsSize, String says, @TempDir Path root)
            throws IOException {
        FileTemplates.problem(root, "sum");
        Path file = root.resolve("testdata/sum/sample/01.json");
        Files.delete(file);
        Files.write(file.resolveSibling("01.json.gz"), gzip("{\"input\": {\"numbers\": [", 600, statesItsSize));

        assertThatThrownBy(() -> new Workspace(root)
                        .problem("sum")
                        .version(null, null, null)
                        .validated())
                .isInstanceOf(BrokenProblem.class)
                .hasMessageContaining("01.json.gz " + says);
    }
}
