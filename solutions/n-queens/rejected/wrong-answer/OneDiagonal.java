import java.util.ArrayList;
import java.util.List;

/** Checks the diagonals that run one way, and forgets the others. */
class OneDiagonal {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(n, new ArrayList<>());
        return boards;
    }

    private void place(int n, List<Integer> columns) {
        int row = columns.size();
        if (row == n) {
            boards.add(columns.stream()
                    .map(column -> ".".repeat(column) + "Q" + ".".repeat(n - column - 1))
                    .toList());
        }
        for (int column = 0; column < n; column++) {
            boolean free = !columns.contains(column);
            for (int above = 0; above < row; above++) {
                free &= column - columns.get(above) != row - above;
            }
            if (free) {
                columns.add(column);
                place(n, columns);
                columns.remove(row);
            }
        }
    }
}
