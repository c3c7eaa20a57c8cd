package org.queensjudge.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.queensjudge.internal.model.result.Row;

/** {@code grades.csv}, written for Excel. */
public final class GradesCsv {
    private static final List<String> COLUMNS =
            List.of("id", "name", "score", "verdict", "late", "needs_review", "notes", "feedback");

    private GradesCsv() {}

    public static void write(List<Row> rows, OutputStream stream) throws IOException {
        Writer writer = new OutputStreamWriter(stream, UTF_8);
        // Without the mark Excel reads the file in the local code page.
        writer.write('\uFEFF');
        try (CsvGenerator out = CsvFactory.builder()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .build()
                .createGenerator(writer)) {
            out.setSchema(CsvSchema.emptySchema().withLineSeparator("\r\n"));
            write(COLUMNS, out);
            for (Row row : rows) {
                write(
                        List.of(
                                row.id(),
                                row.name(),
                                row.scoreText(),
                                row.verdict().name(),
                                String.valueOf(row.late()),
                                String.valueOf(row.needsReview()),
                                row.notes(),
                                row.feedback()),
                        out);
            }
        }
    }

    private static void write(List<String> cells, CsvGenerator out) throws IOException {
        out.writeStartArray();
        for (String cell : cells) {
            out.writeString(asText(cell));
        }
        out.writeEndArray();
    }

    /** An apostrophe keeps a cell from being a formula. Where Excel splits at semicolons, each may start a cell. */
    private static String asText(String cell) {
        return cell.replaceAll("(^|;)(?=[\\s\"]*[=+@-])", "$1'");
    }
}
