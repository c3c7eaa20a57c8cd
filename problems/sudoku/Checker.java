import java.util.Arrays;
import org.queensjudge.checker.Finding;

/** Draws a grid and says which rule it breaks. The test data decides the verdict; this only explains. */
class Checker {
    Finding describe(char[][] given, char[][] grid) {
        if (grid.length != 9 || Arrays.stream(grid).anyMatch(row -> row.length != 9)) {
            return Finding.wrong("the grid is no longer 9 by 9");
        }
        return fault(given, grid)
                .grid(Arrays.stream(grid).map(String::new).toList())
                .symbol('.', "");
    }

    private static Finding fault(char[][] given, char[][] grid) {
        for (int square = 0; square < 81; square++) {
            int row = square / 9;
            int column = square % 9;
            char digit = grid[row][column];
            if (given[row][column] != '.' && given[row][column] != digit) {
                return Finding.wrong("the given " + given[row][column] + " at " + name(square) + " is gone")
                        .mark(row, column);
            } else if (digit < '1' || digit > '9') {
                String what = digit == '.' ? " is still empty" : " is not a character from '1' to '9'";
                return Finding.wrong(name(square) + what).mark(row, column);
            }
            for (int other = 0; other < square; other++) {
                String shared = shared(other, square);
                if (shared != null && grid[other / 9][other % 9] == digit) {
                    return Finding.wrong("the " + digit + "s at " + name(other) + " and " + name(square) + " share a "
                                    + shared)
                            .mark(other / 9, other % 9)
                            .mark(row, column);
                }
            }
        }
        return Finding.right();
    }

    private static String shared(int one, int other) {
        if (one / 9 == other / 9) {
            return "row";
        } else if (one % 9 == other % 9) {
            return "column";
        }
        return one / 27 == other / 27 && one % 9 / 3 == other % 9 / 3 ? "box" : null;
    }

    private static String name(int square) {
        return "row " + (square / 9 + 1) + ", column " + (square % 9 + 1);
    }
}
