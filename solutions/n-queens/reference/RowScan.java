import java.util.ArrayList;
import java.util.List;

/** Recursion that scans every row to test a square. Ports the first Go variant of the post on imageslr.com. */
class RowScan {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        // Rows and columns count from 1, which leaves 0 to mean an empty row.
        place(new int[n + 1], n, 1, boards);
        return boards;
    }

    private static void place(int[] columns, int n, int row, List<List<String>> boards) {
        if (row > n) {
            boards.add(board(columns, n));
            return;
        }
        for (int column = 1; column <= n; column++) {
            if (isFree(columns, n, row, column)) {
                columns[row] = column;
                place(columns, n, row + 1, boards);
                columns[row] = 0;
            }
        }
    }

    private static boolean isFree(int[] columns, int n, int row, int column) {
        for (int other = 1; other <= n; other++) {
            if (other == row || columns[other] == 0) {
                continue;
            }
            if (columns[other] == column || Math.abs(other - row) == Math.abs(columns[other] - column)) {
                return false;
            }
        }
        return true;
    }

    private static List<String> board(int[] columns, int n) {
        List<String> board = new ArrayList<>();
        for (int row = 1; row <= n; row++) {
            board.add(".".repeat(columns[row] - 1) + "Q" + ".".repeat(n - columns[row]));
        }
        return board;
    }
}
