/** Fills the squares where only one digit fits, and gives up when there are no more of those. */
class NeverGuesses {
    public void solve(char[][] grid) {
        for (int square = 0; square < 81; square++) {
            int row = square / 9;
            int column = square % 9;
            String left = grid[row][column] == '.' ? choices(grid, row, column) : "";
            if (left.length() == 1) {
                grid[row][column] = left.charAt(0);
                solve(grid);
                return;
            }
        }
    }

    private static String choices(char[][] grid, int row, int column) {
        String left = "123456789";
        for (int i = 0; i < 9; i++) {
            left = left.replace("" + grid[row][i], "")
                    .replace("" + grid[i][column], "")
                    .replace("" + grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3], "");
        }
        return left;
    }
}
