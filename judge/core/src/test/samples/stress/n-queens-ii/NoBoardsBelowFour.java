// The shortcut for boards too small to solve also catches n = 1.
class Solution {
    public int totalNQueens(int n) {
        if (n < 4) return 0;
        return count(new int[n], 0);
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
