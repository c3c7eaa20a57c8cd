import java.util.List;
import org.queensjudge.checker.Finding;

/** Draws a board and says what is wrong with it. The test data decides the verdict; this only explains. */
class Checker {
    Finding describe(int n, List<String> board) {
        return fault(n, board).grid(board).symbol('Q', "♛").symbol('.', "");
    }

    private static Finding fault(int n, List<String> board) {
        if (board.size() != n) {
            return Finding.wrong("it has " + board.size() + (board.size() == 1 ? " row" : " rows") + ", not " + n);
        }
        for (int row = 0; row < n; row++) {
            String line = board.get(row);
            String name = "row " + (row + 1);
            for (int column = 0; column < line.length(); column++) {
                if (line.charAt(column) != 'Q' && line.charAt(column) != '.') {
                    return Finding.wrong(name + " has '" + line.charAt(column) + "', where only 'Q' and '.' belong")
                            .mark(row, column);
                }
            }
            if (line.length() != n) {
                return Finding.wrong(name + " has length " + line.length() + ", not " + n);
            }
            if (line.indexOf('Q') < 0) {
                return Finding.wrong(name + " has no queen");
            }
            if (line.indexOf('Q') != line.lastIndexOf('Q')) {
                return attack(row, line.indexOf('Q'), row, line.lastIndexOf('Q'), "row");
            }
        }
        for (int row = 0; row < n; row++) {
            for (int above = 0; above < row; above++) {
                int column = board.get(row).indexOf('Q');
                int other = board.get(above).indexOf('Q');
                if (column == other || Math.abs(column - other) == row - above) {
                    return attack(above, other, row, column, column == other ? "column" : "diagonal");
                }
            }
        }
        return Finding.right();
    }

    private static Finding attack(int row, int column, int otherRow, int otherColumn, String line) {
        return Finding.wrong("the queens at " + square(row, column) + " and " + square(otherRow, otherColumn)
                        + " share a " + line)
                .mark(row, column)
                .mark(otherRow, otherColumn);
    }

    private static String square(int row, int column) {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
