import java.util.ArrayList;
import java.util.List;

/** Guards against repeats that cannot happen, with a flag for every arrangement: 387 MB for n = 9. */
class RemembersEverything {
    private final List<List<String>> boards = new ArrayList<>();
    private boolean[] seen;

    public List<List<String>> solveNQueens(int n) {
        seen = new boolean[(int) Math.pow(n, n)];
        place(n, new ArrayList<>(), 0, 0, 0, 0);
        return boards;
    }

    private void place(int n, List<String> board, int code, int columns, int falling, int rising) {
        if (board.size() == n && !seen[code]) {
            seen[code] = true;
            boards.add(List.copyOf(board));
        }
        for (int column = 0; column < n; column++) {
            int queen = 1 << column;
            if (((columns | falling | rising) & queen) == 0) {
                board.add(".".repeat(column) + "Q" + ".".repeat(n - column - 1));
                place(n, board, code * n + column, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
                board.remove(board.size() - 1);
            }
        }
    }
}
