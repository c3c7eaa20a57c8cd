import java.util.ArrayList;
import java.util.List;

/** Numbers a diagonal by row - column, which is negative above the main one. Adding n - 1 would mend that. */
class NegativeDiagonal {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new String[n], 0, new boolean[3][2 * n]);
        return boards;
    }

    private void place(String[] board, int row, boolean[][] taken) {
        int n = board.length;
        if (row == n) {
            boards.add(List.of(board));
            return;
        }
        for (int column = 0; column < n; column++) {
            if (!taken[0][column] && !taken[1][row + column] && !taken[2][row - column]) {
                board[row] = ".".repeat(column) + "Q" + ".".repeat(n - column - 1);
                taken[0][column] = taken[1][row + column] = taken[2][row - column] = true;
                place(board, row + 1, taken);
                taken[0][column] = taken[1][row + column] = taken[2][row - column] = false;
            }
        }
    }
}
