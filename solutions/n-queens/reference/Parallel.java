import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Bit sets on all cores, searching for one board of each family of up to eight that turn or flip into each other.
 *
 * <p>The one sought is the first in dictionary order. Its top queen is at least as near a corner as any other queen on
 * an edge, which rules out much of the border before the search starts.
 */
class Parallel {
    /** Below this, waking other threads takes longer than the search. */
    private static final int SMALLEST_SHARED = 10;

    public List<List<String>> solveNQueens(int n) {
        if (n == 1) {
            return List.of(List.of("Q"));
        }
        String[] rows = new String[n];
        Arrays.setAll(rows, column -> ".".repeat(column) + "Q" + ".".repeat(n - column - 1));

        // One search for each choice in the top two rows. They differ in size, so threads take them one at a time.
        Search[] searches = new Search[n / 2 * n];
        AtomicInteger next = new AtomicInteger();
        int threads = n < SMALLEST_SHARED ? 1 : Runtime.getRuntime().availableProcessors();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int i = next.getAndIncrement(); i < searches.length; i = next.getAndIncrement()) {
                searches[i] = new Search(rows, i / n, i % n);
            }
        });

        List<List<String>> boards = new ArrayList<>(
                Arrays.stream(searches).mapToInt(search -> search.boards.size()).sum());
        for (Search search : searches) {
            boards.addAll(search.boards);
        }
        return boards;
    }

    private static final class Search {
        private final List<List<String>> boards = new ArrayList<>();
        private final String[] rows;
        private final int n;

        /** Each row's queen, as one bit. */
        private final int[] queens;

        /** The squares of each row that the first board of a family can use. */
        private final int[] allowed;

        /** The columns that must be taken before each row, since it and all below it may not use them. */
        private final int[] due;

        private final int[][] images;

        Search(String[] rows, int first, int second) {
            this.rows = rows;
            n = rows.length;
            queens = new int[n];
            images = new int[8][n];
            allowed = new int[n + 1];
            due = new int[n + 1];

            int all = (1 << n) - 1;
            int sides = 1 | 1 << n - 1;
            for (int row = 0; row < n; row++) {
                allowed[row] = row < first || row > n - 1 - first ? all & ~sides : all;
                if (first == 0 && row < second) {
                    // With a queen in the corner, only the flip about its diagonal is left to rule out.
                    allowed[row] &= ~2;
                }
            }
            allowed[n - 1] &= all >> first & all << first;
            allowed[0] &= 1 << first;
            allowed[1] &= 1 << second;
            due[n] = all;
            for (int row = n - 1; row >= 0; row--) {
                due[row] = due[row + 1] & ~allowed[row];
            }
            place(0, allowed[0], all, 0, 0);
        }

        private void place(int row, int free, int openColumns, int falling, int rising) {
            int nextAllowed = allowed[row + 1];
            int overdue = openColumns & due[row + 1];
            if (overdue != 0) {
                free &= Integer.bitCount(overdue) == 1 ? overdue : 0;
            }
            while (free != 0) {
                int queen = free & -free;
                free ^= queen;
                queens[row] = queen;
                int nextOpen = openColumns ^ queen;
                int nextFalling = (falling | queen) << 1;
                int nextRising = (rising | queen) >> 1;
                int nextFree = nextOpen & nextAllowed & ~(nextFalling | nextRising);
                if (nextFree != 0) {
                    place(row + 1, nextFree, nextOpen, nextFalling, nextRising);
                } else if (nextOpen == 0) {
                    addFamily();
                }
            }
        }

        private void addFamily() {
            int last = n - 1;
            for (int row = 0; row < n; row++) {
                int column = Integer.numberOfTrailingZeros(queens[row]);
                // The first four are the board turned by 0, 180, 90 and 270 degrees; the rest are those, mirrored.
                images[0][row] = column;
                images[1][last - row] = last - column;
                images[2][column] = last - row;
                images[3][last - column] = row;
                images[4][row] = last - column;
                images[5][last - row] = column;
                images[6][column] = row;
                images[7][last - column] = last - row;
            }
            int sameAsBoard = 1;
            for (int i = 1; i < images.length; i++) {
                int order = images[i][0] != images[0][0] ? 1 : Arrays.compare(images[i], images[0]);
                if (order < 0) {
                    return;
                }
                sameAsBoard += order == 0 ? 1 : 0;
            }
            // No board is its own mirror image, but it can look the same after a half or a quarter turn.
            for (int turn = 0; turn < 4; turn += sameAsBoard) {
                add(images[turn]);
                add(images[turn + 4]);
            }
        }

        private void add(int[] columns) {
            String[] board = new String[n];
            for (int row = 0; row < n; row++) {
                board[row] = rows[columns[row]];
            }
            boards.add(Arrays.asList(board));
        }
    }
}
