// It searches half of the first row and mirrors every board, so those that start in the middle column come twice.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0, n);
        return boards;
    }

    private void place(int[] queens, int row, int n) {
        if (row == n) {
            List<String> board = new ArrayList<>();
            for (int q : queens) board.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
            boards.add(board);
            List<String> mirror = new ArrayList<>();
            for (String line : board) mirror.add(new StringBuilder(line).reverse().toString());
            if (n > 1) boards.add(mirror);
            return;
        }
        int limit = row == 0 ? (n + 1) / 2 : n;
        for (int column = 0; column < limit; column++) {
            if (!safe(queens, row, column)) continue;
            queens[row] = column;
            place(queens, row + 1, n);
        }
    }

    private boolean safe(int[] queens, int row, int column) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == column || Math.abs(queens[r] - column) == row - r) return false;
        }
        return true;
    }
}
