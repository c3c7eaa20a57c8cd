// It doubles the count for the left half of the first row and forgets the middle column of an odd board.
class Solution {
    public int totalNQueens(int n) {
        if (n == 1) return 1;
        int[] queens = new int[n];
        int half = 0;
        for (int column = 0; column < n / 2; column++) {
            queens[0] = column;
            half += count(queens, 1);
        }
        return 2 * half;
    }

    private int count(int[] queens, int row) {
        if (row == queens.length) return 1;
        int total = 0;
        for (int column = 0; column < queens.length; column++) {
            if (!safe(queens, row, column)) continue;
            queens[row] = column;
            total += count(queens, row + 1);
        }
        return total;
    }

    private boolean safe(int[] queens, int row, int column) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == column || Math.abs(queens[r] - column) == row - r) return false;
        }
        return true;
    }
}
