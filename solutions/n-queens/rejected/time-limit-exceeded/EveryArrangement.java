import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Right, but it tests an arrangement only once it is complete, so it builds all 387 million of them for n = 9. */
class EveryArrangement {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        fill(new int[n], 0);
        return boards;
    }

    private void fill(int[] columns, int row) {
        int n = columns.length;
        if (row < n) {
            for (columns[row] = 0; columns[row] < n; columns[row]++) {
                fill(columns, row + 1);
            }
        } else if (attacks(columns) == 0) {
            boards.add(IntStream.of(columns)
                    .mapToObj(column -> ".".repeat(column) + "Q" + ".".repeat(n - column - 1))
                    .toList());
        }
    }

    private static int attacks(int[] columns) {
        int attacks = 0;
        for (int row = 0; row < columns.length; row++) {
            for (int above = 0; above < row; above++) {
                int apart = Math.abs(columns[row] - columns[above]);
                attacks += apart == 0 || apart == row - above ? 1 : 0;
            }
        }
        return attacks;
    }
}
