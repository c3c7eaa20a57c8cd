import java.util.ArrayList;
import java.util.List;

/** Tries every later square for every queen. The naive method of the post on imageslr.com, mended. */
class WholeBoard {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        place(new boolean[n][n], 0, 0, boards);
        return boards;
    }

    private static void place(boolean[][] queens, int placed, int firstSquare, List<List<String>> boards) {
        int n = queens.length;
        if (placed == n) {
            boards.add(board(queens));
            return;
        }
        for (int square = firstSquare; square < n * n; square++) {
            int row = square / n;
            int column = square % n;
            if (isFree(queens, row, column)) {
                queens[row][column] = true;
                place(queens, placed + 1, square + 1, boards);
                queens[row][column] = false;
            }
        }
    }

    private static boolean isFree(boolean[][] queens, int row, int column) {
        int n = queens.length;
        for (int i = 0; i < n; i++) {
            int falling = column + i - row;
            int rising = column - i + row;
            if (queens[row][i]
                    || queens[i][column]
                    || (falling >= 0 && falling < n && queens[i][falling])
                    || (rising >= 0 && rising < n && queens[i][rising])) {
                return false;
            }
        }
        return true;
    }

    private static List<String> board(boolean[][] queens) {
        List<String> board = new ArrayList<>();
        for (boolean[] row : queens) {
            StringBuilder line = new StringBuilder();
            for (boolean queen : row) {
                line.append(queen ? 'Q' : '.');
            }
            board.add(line.toString());
        }
        return board;
    }
}
