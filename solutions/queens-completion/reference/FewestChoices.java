import java.util.Arrays;
import java.util.List;

/** Always fills the row with the fewest free squares, from the right, so its boards differ from RowByRow's. */
class FewestChoices {
    public List<String> completeQueens(List<String> board) {
        int n = board.size();
        int[] free = new int[n];
        Arrays.fill(free, (1 << n) - 1);
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                free[row] &= board.get(row).charAt(column) == 'Q' ? 1 << column : -1;
            }
        }
        String[] rows = new String[n];
        return fill(free, rows) ? List.of(rows) : List.of();
    }

    private static boolean fill(int[] free, String[] rows) {
        int n = rows.length;
        int row = -1;
        for (int other = 0; other < n; other++) {
            if (rows[other] == null && (row < 0 || Integer.bitCount(free[other]) < Integer.bitCount(free[row]))) {
                row = other;
            }
        }
        if (row < 0) {
            return true;
        }
        for (int column = n - 1; column >= 0; column--) {
            int queen = free[row] & 1 << column;
            if (queen != 0) {
                int[] left = free.clone();
                for (int other = 0; other < n; other++) {
                    int apart = Math.abs(other - row);
                    left[other] &= ~(queen | queen << apart | queen >> apart);
                }
                rows[row] = ".".repeat(column) + "Q" + ".".repeat(n - column - 1);
                if (fill(left, rows)) {
                    return true;
                }
            }
        }
        rows[row] = null;
        return false;
    }
}
