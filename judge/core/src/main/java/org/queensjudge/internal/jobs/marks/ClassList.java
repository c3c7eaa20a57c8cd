package org.queensjudge.internal.jobs.marks;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.load.download.Person;
import org.queensjudge.internal.model.fault.BadInput;

/** The people in a Moodle grading worksheet or a Canvas gradebook. */
public record ClassList(Sheet sheet, Person.Origin origin, List<Member> members) {
    /** Moodle's word for a participant is in the grader's language. */
    private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");

    /** Their address is a sign-in name or an e-mail address, and may be empty. */
    public record Member(int row, String id, String name, String address) {}

    public static ClassList of(Sheet sheet) {
        OptionalInt id = sheet.column("ID");
        if (id.isPresent() && sheet.column("Student", "LastName").isPresent()) {
            List<Member> members = sheet.body()
                    .filter(row -> !sheet.cell(row, id.getAsInt()).isEmpty())
                    .mapToObj(row -> member(
                            sheet,
                            row,
                            sheet.id(row, id.getAsInt()),
                            sheet.cell(row, sheet.column("Student", "LastName").orElseThrow()),
                            "SIS Login ID"))
                    .toList();
            members.stream()
                    .filter(member -> member.id().matches("(?i)\\d[.,]?\\d*E\\+\\d+"))
                    .findFirst()
                    .ifPresent(member -> {
                        throw new BadInput(sheet.name() + " has the id " + member.id()
                                + ", which a spreadsheet has rounded; export it again.");
                    });
            return new ClassList(sheet, Person.Origin.CANVAS, members);
        } else if (sheet.body().findAny().isPresent()
                && sheet.body()
                        .allMatch(row -> PARTICIPANT.matcher(sheet.cell(row, 0)).matches())) {
            boolean anonymous = sheet.column("Status").orElse(0) == 1;
            return new ClassList(
                    sheet,
                    Person.Origin.MOODLE,
                    sheet.body()
                            .mapToObj(row -> member(
                                    sheet,
                                    row,
                                    StringUtils.getDigits(sheet.cell(row, 0)),
                                    sheet.cell(row, anonymous ? 0 : 1),
                                    "Email address"))
                            .toList());
        }
        throw new BadInput(
                sheet.name()
                        + " is neither a Moodle grading worksheet, whose rows start like \"Participant 123\", nor a Canvas gradebook, which starts Student,ID.");
    }

    /** Also takes Moodle's list of participants, which has no ids. */
    public static ClassList ofRoster(Sheet sheet) {
        OptionalInt first = sheet.column("First name");
        OptionalInt last = sheet.column("Last name", "Surname");
        return first.isEmpty() || last.isEmpty()
                ? of(sheet)
                : new ClassList(
                        sheet,
                        Person.Origin.OTHER,
                        sheet.body()
                                .mapToObj(row -> member(
                                        sheet,
                                        row,
                                        "",
                                        sheet.cell(row, first.getAsInt()) + " " + sheet.cell(row, last.getAsInt()),
                                        "Email address"))
                                .toList());
    }

    private static Member member(Sheet sheet, int row, String id, String name, String addressHeading) {
        String address = sheet.column(addressHeading).stream()
                .mapToObj(column -> sheet.cell(row, column))
                .findFirst()
                .or(() -> sheet.rows().get(row).stream()
                        .filter(cell -> cell.matches("\\S+@\\S+"))
                        .findFirst())
                .orElse("");
        return new Member(row, id, name, address);
    }
}
