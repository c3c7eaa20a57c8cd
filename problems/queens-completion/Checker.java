import java.util.List;
import org.queensjudge.checker.Finding;

/** Accepts any finished board that keeps the given queens. The expected board only tells whether there is one. */
class Checker {
    Finding check(List<String> given, List<String> expected, List<String> actual) {
        if (actual.isEmpty()) {
            return expected.isEmpty()
                    ? Finding.right()
                    : Finding.wrong("returned no board, but this one can be finished");
        }
        Finding finding = fault(given, actual);
        if (finding == null && expected.isEmpty()) {
            throw new IllegalStateException("the test data says that a board cannot be finished, and it can");
        }
        return finding == null
                ? Finding.right()
                : finding.grid(actual).symbol('Q', "♛").symbol('.', "");
    }

    private static Finding fault(List<String> given, List<String> actual) {
        int n = given.size();
        if (actual.size() != n) {
            return Finding.wrong("the number of rows is " + actual.size() + ", not " + n);
        }
        for (int row = 0; row < n; row++) {
            String line = actual.get(row);
            int column = line.indexOf('Q');
            if (line.length() != n || !line.matches("\\.*Q\\.*")) {
                return Finding.wrong("row " + (row + 1) + " is not " + n + " characters with one 'Q' and the rest '.'");
            }
            for (int kept = 0; kept < n; kept++) {
                if (given.get(row).charAt(kept) == 'Q' && kept != column) {
                    return Finding.wrong("the given queen at " + square(row, kept) + " is gone")
                            .mark(row, kept);
                }
            }
            for (int above = 0; above < row; above++) {
                int other = actual.get(above).indexOf('Q');
                if (column == other || Math.abs(column - other) == row - above) {
                    String shared = column == other ? "column" : "diagonal";
                    return Finding.wrong("the queens at " + square(above, other) + " and " + square(row, column)
                                    + " share a " + shared)
                            .mark(above, other)
                            .mark(row, column);
                }
            }
        }
        return null;
    }

    private static String square(int row, int column) {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
