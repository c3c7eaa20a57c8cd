package org.queensjudge.checker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * What a problem's checker says about a value, optionally with a picture that reports draw as text or as a board.
 *
 * <pre>{@code
 * return Finding.wrong("two pieces share row 1").grid(rows).mark(0, 1).mark(0, 3);
 * }</pre>
 */
public final class Finding {
    private final boolean right;
    private final String reason;
    private final List<String> rows = new ArrayList<>();
    private final List<List<Integer>> marks = new ArrayList<>();
    private final List<List<String>> symbols = new ArrayList<>();

    private Finding(boolean right, String reason) {
        this.right = right;
        this.reason = requireNonNull(reason);
    }

    /** Nothing is wrong with the value. */
    public static Finding right() {
        return new Finding(true, "");
    }

    /** The value is wrong, for a reason that reads as a phrase: "row 2 is empty". */
    public static Finding wrong(String reason) {
        return new Finding(false, reason);
    }

    /** Draws the value as a grid, one character a cell. */
    public Finding grid(List<String> rows) {
        this.rows.addAll(List.copyOf(rows));
        return this;
    }

    /** Points at a cell, counted from 0. HTML joins the marked cells with a line. */
    public Finding mark(int row, int column) {
        marks.add(List.of(row, column));
        return this;
    }

    /** Has HTML draw a cell's character as the given text, which may be empty. */
    public Finding symbol(char cell, String drawnAs) {
        symbols.add(List.of(String.valueOf(cell), drawnAs));
        return this;
    }

    /** Internal: the form in which a finding travels to the judge. */
    public List<Object> asList() {
        return List.of(right, reason, rows, marks, symbols);
    }
}
