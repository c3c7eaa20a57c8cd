/** Counts half of the first row and doubles it, which counts the middle column of an odd board twice. */
class DoublesTheMiddle {
    public int totalNQueens(int n) {
        return 2 * count((1 << (n + 1) / 2) - 1, (1 << n) - 1, 0, 0);
    }

    private static int count(int allowed, int open, int falling, int rising) {
        int total = open == 0 ? 1 : 0;
        for (int free = allowed & open & ~(falling | rising); free != 0; free &= free - 1) {
            int queen = free & -free;
            total += count(-1, open ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
        return total;
    }
}
