// Where there is no way, it returns a list with one empty board, not an empty list.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0, n);
        if (boards.isEmpty()) boards.add(new ArrayList<>());
        return boards;
    }

    private void place(int[] queens, int row, int n) {
        if (row == n) {
            List<String> board = new ArrayList<>();
            for (int q : queens) board.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
            boards.add(board);
            return;
        }
        for (int column = 0; column < n; column++) {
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
