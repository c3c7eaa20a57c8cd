package org.queensjudge.internal.jobs.marks;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.result.Mark;
import org.queensjudge.internal.model.text.Words;

/** Marks that an instructor has set, each with its reason. */
public record Overrides(Map<String, Mark> byId) {
    public static final Overrides NONE = new Overrides(Map.of());

    public static Overrides of(Sheet sheet) {
        OptionalInt id = sheet.column("id");
        OptionalInt mark = sheet.column("mark", "score");
        OptionalInt reason = sheet.column("reason");
        if (id.isEmpty() || mark.isEmpty() || reason.isEmpty()) {
            throw new BadInput(sheet.name() + " needs the columns id, mark and reason, and has "
                    + Words.and(sheet.header()) + ".");
        }
        Map<String, Mark> marks = new LinkedHashMap<>();
        sheet.body().forEach(row -> {
            String where = sheet.name() + ", row " + (row + 1) + ": ";
            String typed = sheet.cell(row, mark.getAsInt());
            if (sheet.rows().get(row).stream().skip(sheet.header().size()).anyMatch(cell -> !cell.isBlank())) {
                throw new BadInput(where + "it has more cells than the header; put quotes around a cell that has \""
                        + sheet.separator() + "\" in it.");
            }
            double value = Sheet.number(StringUtils.stripEnd(typed, "% "))
                    .filter(number -> number >= 0 && number <= 100)
                    .orElseThrow(
                            () -> new BadInput(where + "the mark \"" + typed + "\" is not a number from 0 to 100."));
            if (sheet.cell(row, id.getAsInt()).isEmpty()
                    || sheet.cell(row, reason.getAsInt()).isEmpty()) {
                throw new BadInput(where + "give both an id and a reason.");
            } else if (marks.put(key(sheet.id(row, id.getAsInt())), Mark.set(value, sheet.cell(row, reason.getAsInt())))
                    != null) {
                throw new BadInput(where + sheet.cell(row, id.getAsInt()) + " is there twice; keep one.");
            }
        });
        return new Overrides(marks);
    }

    /** A spreadsheet takes the zeros off the front of a number, and a worksheet puts a word there. */
    public static String key(String id) {
        return id.replaceFirst("^(?:Participant )?0*(\\d+)$", "$1");
    }

    public Optional<Mark> of(String id) {
        return Optional.ofNullable(byId.get(key(id)));
    }
}
