/** Tries each digit in each empty square from the top left, and backs up when none fits. */
class ReadingOrder {
    public void solve(char[][] grid) {
        fill(grid, 0);
    }

    private static boolean fill(char[][] grid, int square) {
        if (square == 81) {
            return true;
        }
        int row = square / 9;
        int column = square % 9;
        if (grid[row][column] != '.') {
            return fill(grid, square + 1);
        }
        for (char digit = '1'; digit <= '9'; digit++) {
            if (fits(grid, row, column, digit)) {
                grid[row][column] = digit;
                if (fill(grid, square + 1)) {
                    return true;
                }
                grid[row][column] = '.';
            }
        }
        return false;
    }

    private static boolean fits(char[][] grid, int row, int column, char digit) {
        for (int i = 0; i < 9; i++) {
            if (grid[row][i] == digit
                    || grid[i][column] == digit
                    || grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) {
                return false;
            }
        }
        return true;
    }
}
