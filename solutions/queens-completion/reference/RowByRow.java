import java.util.List;

/** Fills the rows from the top. A row with a given queen has that one square to try. */
class RowByRow {
    public List<String> completeQueens(List<String> board) {
        String[] rows = board.toArray(String[]::new);
        return fill(board, rows, 0, 0, 0, 0) ? List.of(rows) : List.of();
    }

    private static boolean fill(List<String> given, String[] rows, int row, int columns, int falling, int rising) {
        int n = rows.length;
        if (row == n) {
            return true;
        }
        int first = given.get(row).indexOf('Q');
        int last = given.get(row).lastIndexOf('Q');
        int allowed = first < 0 ? (1 << n) - 1 : first == last ? 1 << first : 0;
        for (int free = allowed & ~(columns | falling | rising); free != 0; free &= free - 1) {
            int queen = free & -free;
            if (fill(given, rows, row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1)) {
                int column = Integer.numberOfTrailingZeros(queen);
                rows[row] = ".".repeat(column) + "Q" + ".".repeat(n - column - 1);
                return true;
            }
        }
        return false;
    }
}
