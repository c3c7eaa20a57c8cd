import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bit sets for the lines under attack, half the search by mirror symmetry, and n row strings shared by all boards. */
class Bitmask {
    private List<List<String>> boards;
    private String[] rows;

    /** Each row's queen, as one bit. */
    private int[] queens;

    private int everyColumn;

    public List<List<String>> solveNQueens(int n) {
        if (n == 1) {
            return List.of(List.of("Q"));
        }
        boards = new ArrayList<>();
        queens = new int[n];
        everyColumn = (1 << n) - 1;
        rows = new String[n];
        Arrays.setAll(rows, column -> ".".repeat(column) + "Q" + ".".repeat(n - column - 1));

        int leftHalf = (1 << n / 2) - 1;
        place(0, leftHalf, everyColumn, 0, 0);
        if (n % 2 == 1) {
            // The middle column is its own mirror image, so there it is the second row that is halved.
            int middle = 1 << n / 2;
            queens[0] = middle;
            place(1, leftHalf & ~(middle >> 1), everyColumn ^ middle, middle << 1, middle >> 1);
        }
        return boards;
    }

    /** Tries each of a row's free squares. Looking one row ahead spares the many calls that would find none. */
    private void place(int row, int free, int openColumns, int falling, int rising) {
        while (free != 0) {
            int queen = free & -free;
            free ^= queen;
            queens[row] = queen;
            int nextOpen = openColumns ^ queen;
            int nextFalling = (falling | queen) << 1;
            int nextRising = (rising | queen) >> 1;
            int nextFree = nextOpen & ~(nextFalling | nextRising);
            if (nextFree != 0) {
                place(row + 1, nextFree, nextOpen, nextFalling, nextRising);
            } else if (nextOpen == 0) {
                addWithMirrorImage();
            }
        }
    }

    private void addWithMirrorImage() {
        int n = queens.length;
        String[] board = new String[n];
        String[] mirrored = new String[n];
        for (int row = 0; row < n; row++) {
            int column = Integer.numberOfTrailingZeros(queens[row]);
            board[row] = rows[column];
            mirrored[row] = rows[n - 1 - column];
        }
        boards.add(Arrays.asList(board));
        boards.add(Arrays.asList(mirrored));
    }
}
