import java.util.ArrayList;
import java.util.List;

/** Puts a queen in the first open column of each empty row, and never looks at a diagonal. */
class NeverBacksUp {
    public List<String> completeQueens(List<String> board) {
        List<String> rows = new ArrayList<>(board);
        int n = rows.size();
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n && !rows.get(row).contains("Q"); column++) {
                String line = ".".repeat(column) + "Q" + ".".repeat(n - column - 1);
                if (!rows.contains(line)) {
                    rows.set(row, line);
                }
            }
        }
        return rows;
    }
}
