/** Keeps the lines under attack as bit sets, and shifts the diagonals along with each row. */
class CountByBits {
    public int totalNQueens(int n) {
        return count((1 << n) - 1, 0, 0);
    }

    private static int count(int openColumns, int falling, int rising) {
        int total = openColumns == 0 ? 1 : 0;
        for (int free = openColumns & ~(falling | rising); free != 0; free &= free - 1) {
            int queen = free & -free;
            total += count(openColumns ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
        return total;
    }
}
