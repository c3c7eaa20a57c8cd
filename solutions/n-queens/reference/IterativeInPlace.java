import java.util.ArrayList;
import java.util.List;

/** A loop that never steps past the last row. Follows the other wording of the loop in the post on imageslr.com. */
class IterativeInPlace {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        int[] columns = new int[n + 1];
        int row = 1;
        while (row > 0) {
            int column = columns[row] + 1;
            while (column <= n && !isFree(columns, n, row, column)) {
                column++;
            }
            if (column > n) {
                columns[row--] = 0;
                continue;
            }
            columns[row] = column;
            if (row == n) {
                boards.add(board(columns, n));
            } else {
                row++;
            }
        }
        return boards;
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
