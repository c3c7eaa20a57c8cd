// Skipping given squares has no bound, so it runs off the grid when the last square is given.
class Solution {
    public void solve(char[][] grid) {
        fill(grid, 0);
    }

    private boolean fill(char[][] grid, int square) {
        if (square == 81) return true;
        while (grid[square / 9][square % 9] != '.') square++;
        int row = square / 9, column = square % 9;
        for (char digit = '1'; digit <= '9'; digit++) {
            if (!fits(grid, row, column, digit)) continue;
            grid[row][column] = digit;
            if (fill(grid, square + 1)) return true;
            grid[row][column] = '.';
        }
        return false;
    }

    private boolean fits(char[][] grid, int row, int column, char digit) {
        for (int i = 0; i < 9; i++) {
            if (grid[row][i] == digit || grid[i][column] == digit) return false;
            if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
        }
        return true;
    }
}
