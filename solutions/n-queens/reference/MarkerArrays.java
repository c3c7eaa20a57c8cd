import java.util.ArrayList;
import java.util.List;

/** Recursion that marks the lines under attack. Ports the second Go variant of the post on imageslr.com. */
class MarkerArrays {
    private List<List<String>> boards;
    private int[] columns;
    private boolean[] columnTaken;
    private boolean[] fallingTaken;
    private boolean[] risingTaken;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        columns = new int[n + 1];
        columnTaken = new boolean[n + 1];
        fallingTaken = new boolean[2 * n];
        risingTaken = new boolean[2 * n + 1];
        place(n, 1);
        return boards;
    }

    private void place(int n, int row) {
        if (row > n) {
            boards.add(board(columns, n));
            return;
        }
        for (int column = 1; column <= n; column++) {
            int falling = row - column + n;
            int rising = row + column;
            if (!columnTaken[column] && !fallingTaken[falling] && !risingTaken[rising]) {
                columns[row] = column;
                columnTaken[column] = fallingTaken[falling] = risingTaken[rising] = true;
                place(n, row + 1);
                columnTaken[column] = fallingTaken[falling] = risingTaken[rising] = false;
                columns[row] = 0;
            }
        }
    }

    private static List<String> board(int[] columns, int n) {
        List<String> board = new ArrayList<>();
        for (int row = 1; row <= n; row++) {
            board.add(".".repeat(columns[row] - 1) + "Q" + ".".repeat(n - columns[row]));
        }
        return board;
    }
}
