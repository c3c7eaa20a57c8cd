// It never checks whether given queens in different rows attack each other.
class Solution {
    public List<String> completeQueens(List<String> board) {
        int n = board.size();
        int[] queens = new int[n];
        for (int row = 0; row < n; row++) {
            queens[row] = board.get(row).indexOf('Q');
            if (queens[row] != board.get(row).lastIndexOf('Q')) return List.of();
        }
        if (!place(queens, 0)) return List.of();
        List<String> result = new ArrayList<>();
        for (int q : queens) result.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
        return result;
    }

    private boolean place(int[] queens, int row) {
        if (row == queens.length) return true;
        if (queens[row] >= 0) return place(queens, row + 1);
        for (int column = 0; column < queens.length; column++) {
            if (!safe(queens, row, column)) continue;
            queens[row] = column;
            if (place(queens, row + 1)) return true;
            queens[row] = -1;
        }
        return false;
    }

    private boolean safe(int[] queens, int row, int column) {
        for (int r = 0; r < queens.length; r++) {
            if (r == row || queens[r] < 0) continue;
            if (queens[r] == column || Math.abs(queens[r] - column) == Math.abs(r - row)) return false;
        }
        return true;
    }
}
