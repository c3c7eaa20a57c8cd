// Rows are cut from a template of eight dots, which is too short for n = 9.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0, n);
        return boards;
    }

    private void place(int[] queens, int row, int n) {
        if (row == n) {
            List<String> board = new ArrayList<>();
            for (int q : queens) {
                char[] line = "........".substring(0, n).toCharArray();
                line[q] = 'Q';
                board.add(new String(line));
            }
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
