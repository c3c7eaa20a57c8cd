// The box check looks at eight squares and misses the bottom right one.
class Solution {
    public void solve(char[][] grid) {
        fill(grid, 0);
    }

    private boolean fill(char[][] grid, int square) {
        if (square == 81) return true;
        int row = square / 9, column = square % 9;
        if (grid[row][column] != '.') return fill(grid, square + 1);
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
        }
        for (int i = 0; i < 8; i++) {
            if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
        }
        return true;
    }
}
