import java.util.stream.IntStream;

/** Walks the permutations of the columns, so that only the diagonals need marking. */
class CountBySwaps {
    public int totalNQueens(int n) {
        return count(IntStream.range(0, n).toArray(), 0, new boolean[2 * n], new boolean[2 * n]);
    }

    private static int count(int[] columns, int row, boolean[] falling, boolean[] rising) {
        int n = columns.length;
        int total = row == n ? 1 : 0;
        for (int i = row; i < n; i++) {
            int column = columns[i];
            if (!falling[row - column + n] && !rising[row + column]) {
                columns[i] = columns[row];
                falling[row - column + n] = rising[row + column] = true;
                total += count(columns, row + 1, falling, rising);
                falling[row - column + n] = rising[row + column] = false;
                columns[i] = column;
            }
        }
        return total;
    }
}
