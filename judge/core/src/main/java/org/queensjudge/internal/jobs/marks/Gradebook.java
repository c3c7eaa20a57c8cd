package org.queensjudge.internal.jobs.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.load.download.Person;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.text.Words;

/** An instructor's own file, and the column of it that marks go into. */
public final class Gradebook {
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*) \\((\\d+)\\)");

    private final ClassList list;
    private final Sheet sheet;
    private final int column;
    private final double points;
    private final Map<String, List<ClassList.Member>> byId;
    private final Map<String, Map<String, List<ClassList.Member>>> byGroup = new HashMap<>();
    private final Map<String, List<ClassList.Member>> byAnyCell = new HashMap<>();

    /**
     * Someone's mark, out of 100.
     *
     * @param origin whose number the id is. Any other id has to be in one row alone
     * @param name empty if only the id is known
     */
    public record Entry(Person.Origin origin, String id, String name, Optional<Double> mark) {}

    /** The file with the marks in it, and who is on only one side. */
    public record Filled(
            byte[] content,
            String column,
            double points,
            int marks,
            List<String> didNotSubmit,
            List<String> withoutRow,
            List<String> warnings) {}

    /**
     * Fails now, before anything is graded, if it is unclear where marks go.
     *
     * @param titles what the assignment may be called
     */
    public Gradebook(Sheet sheet, Optional<String> heading, Optional<Double> points, List<String> titles) {
        this.sheet = sheet;
        list = ClassList.of(sheet);
        boolean moodle = list.origin() == Person.Origin.MOODLE;
        List<Integer> likely = moodle
                ? gradeColumns()
                : columns(i -> ASSIGNMENT.matcher(sheet.header().get(i)).matches());
        List<Integer> found = heading.map(asked -> columns(i -> isCalled(i, asked) && (moodle || likely.contains(i))))
                .orElseGet(() -> likely.size() == 1
                        ? likely
                        : likely.stream()
                                .filter(i -> titles.stream().anyMatch(title -> isCalled(i, title)))
                                .toList());
        if (found.size() != 1) {
            throw new BadInput("Which column of " + sheet.name() + " do the marks go in? Name one with --column: "
                    + String.join(
                            "; ",
                            (likely.isEmpty()
                                    ? sheet.header()
                                    : likely.stream().map(sheet.header()::get).toList()))
                    + ".");
        }
        column = found.get(0);
        this.points = points.or(
                        () -> moodle ? maximum(sheet.column("Maximum Grade").orElse(column + 1)) : pointsPossible())
                .filter(most -> most > 0)
                .orElseThrow(() -> new BadInput(sheet.name() + " does not say how many points "
                        + sheet.header().get(column) + " has; give them with --points."));
        byId = list.members().stream().collect(Collectors.groupingBy(ClassList.Member::id));
        list.members().forEach(this::index);
    }

    private List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, sheet.header().size()).filter(wanted).boxed().toList();
    }

    private boolean isCalled(int candidate, String name) {
        Matcher parts = ASSIGNMENT.matcher(sheet.header().get(candidate));
        return sheet.header().get(candidate).equalsIgnoreCase(name.strip())
                || (parts.matches()
                        && (parts.group(1).equalsIgnoreCase(name.strip())
                                || parts.group(2).equals(name)));
    }

    /** In another language, the grade is known by the maximum that follows it. */
    private List<Integer> gradeColumns() {
        OptionalInt english = sheet.column("Grade");
        return english.isPresent()
                ? List.of(english.getAsInt())
                : columns(i -> maximum(i + 1).isPresent()
                        && sheet.body()
                                .allMatch(row -> sheet.cell(row, i).isEmpty()
                                        || Sheet.number(sheet.cell(row, i)).isPresent()));
    }

    private Optional<Double> maximum(int candidate) {
        List<Optional<Double>> values = sheet.body()
                .mapToObj(row -> Sheet.number(sheet.cell(row, candidate)))
                .distinct()
                .toList();
        return values.size() == 1 ? values.get(0) : Optional.empty();
    }

    /** Its row is the one of nobody's that has a number. */
    private Optional<Double> pointsPossible() {
        return sheet.body()
                .filter(row -> sheet.cell(row, sheet.column("ID").orElseThrow()).isEmpty())
                .boxed()
                .flatMap(row -> Sheet.number(sheet.cell(row, column)).stream())
                .findFirst();
    }

    private void index(ClassList.Member member) {
        for (int i = 0; i < column; i++) {
            String cell = sheet.cell(member.row(), i);
            byAnyCell
                    .computeIfAbsent(cell.toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                    .add(member);
            if (mayNameGroups(i)) {
                byGroup.computeIfAbsent(plain(cell), unused -> new HashMap<>())
                        .computeIfAbsent(cell, unused -> new ArrayList<>())
                        .add(member);
            }
        }
    }

    /** In another language it could be any column after the name. */
    private boolean mayNameGroups(int candidate) {
        return list.origin() == Person.Origin.MOODLE
                && (sheet.column("Grade").isPresent() ? sheet.column("Group").orElse(-1) == candidate : candidate > 1);
    }

    /** Moodle cleans a name of its punctuation before it goes into a file's. */
    private static String plain(String name) {
        return StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private List<ClassList.Member> rowsOf(Entry entry) {
        if (entry.origin() == list.origin()) {
            return rowsInItsOwnSystem(entry);
        }
        List<ClassList.Member> rows = byAnyCell.getOrDefault(entry.id().toLowerCase(Locale.ROOT), List.of()).stream()
                .distinct()
                .toList();
        return entry.origin() == Person.Origin.OTHER && rows.size() == 1 ? rows : List.of();
    }

    /** A group's number in a Moodle download is no participant's, so a group goes by its name. */
    private List<ClassList.Member> rowsInItsOwnSystem(Entry entry) {
        List<ClassList.Member> numbered = byId.getOrDefault(entry.id(), List.of());
        if (entry.name().isEmpty()
                || numbered.stream().anyMatch(member -> plain(member.name()).equals(plain(entry.name())))) {
            return numbered;
        }
        Map<String, List<ClassList.Member>> groups = byGroup.getOrDefault(plain(entry.name()), Map.of());
        if (groups.isEmpty()) {
            return list.origin() == Person.Origin.MOODLE
                            && sheet.column("Group").isPresent()
                    ? List.of()
                    : numbered;
        }
        return groups.size() == 1 ? groups.values().iterator().next() : groups.getOrDefault(entry.name(), List.of());
    }

    public Person.Origin origin() {
        return list.origin();
    }

    /** The cell of someone who has no mark stays as it is. */
    public Filled fill(List<Entry> entries) {
        char decimalMark =
                sheet.decimalMark(IntStream.range(column, sheet.header().size()));
        Set<ClassList.Member> absent = new LinkedHashSet<>(list.members());
        List<String> withoutRow = new ArrayList<>();
        List<String> replaced = new ArrayList<>();
        int marks = 0;
        for (Entry entry : entries) {
            // A row is the first claimant's.
            List<ClassList.Member> rows =
                    rowsOf(entry).stream().filter(absent::contains).toList();
            if (rows.isEmpty()) {
                withoutRow.add(entry.name().isEmpty() ? entry.id() : Words.person(entry.name(), entry.id()));
            }
            rows.forEach(absent::remove);
            for (ClassList.Member member : entry.mark().isPresent() ? rows : List.<ClassList.Member>of()) {
                String mark =
                        Words.decimal(entry.mark().get() * points / 100, 2).replace('.', decimalMark);
                String before = sheet.cell(member.row(), column);
                if (!before.isEmpty() && !Sheet.number(before).equals(Sheet.number(mark))) {
                    replaced.add(Words.person(member.name(), member.id()) + " had " + before);
                }
                sheet.set(member.row(), column, mark);
                marks++;
            }
        }
        return new Filled(
                sheet.bytes(),
                sheet.header().get(column),
                points,
                marks,
                absent.stream()
                        .map(member -> Words.person(member.name(), member.id()))
                        .toList(),
                withoutRow,
                warnings(replaced));
    }

    private List<String> warnings(List<String> replaced) {
        List<String> warnings = new ArrayList<>();
        if (!replaced.isEmpty()) {
            warnings.add("Replaced in \"" + sheet.header().get(column) + "\": " + String.join("; ", replaced));
        }
        if (sheet.legacy()) {
            warnings.add(
                    sheet.name()
                            + " was not saved as CSV UTF-8, so letters with accents may have changed; save it that way if they have.");
        }
        return warnings;
    }
}
