import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Flags for the lines under attack, and a stack of the chosen columns. Ports the solution of a C++ write-up. */
class ColumnStack {
    private List<List<String>> boards;
    private boolean[] columnTaken;
    private boolean[] risingTaken;
    private boolean[] fallingTaken;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        columnTaken = new boolean[n];
        risingTaken = new boolean[2 * n - 1];
        fallingTaken = new boolean[2 * n - 1];
        place(n, 0, new ArrayList<>());
        return boards;
    }

    private void place(int n, int row, List<Integer> chosen) {
        if (row == n) {
            boards.add(board(n, chosen));
            return;
        }
        for (int column = 0; column < n; column++) {
            int rising = row + column;
            int falling = row - column + n - 1;
            if (!columnTaken[column] && !risingTaken[rising] && !fallingTaken[falling]) {
                chosen.add(column);
                columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = true;
                place(n, row + 1, chosen);
                columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = false;
                chosen.remove(chosen.size() - 1);
            }
        }
    }

    private static List<String> board(int n, List<Integer> chosen) {
        List<String> board = new ArrayList<>();
        for (int column : chosen) {
            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[column] = 'Q';
            board.add(new String(line));
        }
        return board;
    }
}
