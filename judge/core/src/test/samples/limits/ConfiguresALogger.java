import java.util.*;
import java.util.logging.*;

class Solution {
    private static final Logger LOG = Logger.getGlobal();

    public List<List<String>> solveNQueens(int n) {
        // What one case did to the JVM's loggers must be gone by the next.
        if (LOG.getHandlers().length > 0 || LOG.getLevel() != null || LOG.getParent().getHandlers().length != 1) {
            return null;
        }
        Handler handler = new ConsoleHandler();
        LOG.addHandler(handler);
        LOG.setLevel(Level.FINE);
        LOG.getParent().removeHandler(LOG.getParent().getHandlers()[0]);
        LOG.info("n=" + n);
        List<List<String>> boards = new ArrayList<>();
        place(new int[n], 0, boards);
        return boards;
    }

    private void place(int[] queens, int row, List<List<String>> boards) {
        int n = queens.length;
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(q -> ".".repeat(q) + 'Q' + ".".repeat(n - q - 1)).toList());
            return;
        }
        for (int column = 0; column < n; column++) {
            boolean free = true;
            for (int r = 0; r < row; r++) free &= queens[r] != column && Math.abs(queens[r] - column) != row - r;
            queens[row] = column;
            if (free) place(queens, row + 1, boards);
        }
    }
}
