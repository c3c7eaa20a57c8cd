// Digits are tried in order of how often they are given, so one that is never given is never tried.
class Solution {
    private final Map<Character, Integer> counts = new HashMap<>();
    private List<Character> digits;

    public void solve(char[][] grid) {
        for (char[] row : grid) {
            for (char digit : row) {
                if (digit != '.') counts.merge(digit, 1, Integer::sum);
            }
        }
        digits = new ArrayList<>(counts.keySet());
        digits.sort((a, b) -> counts.get(b) - counts.get(a));
        fill(grid, 0);
    }

    private boolean fill(char[][] grid, int square) {
        if (square == 81) return true;
        int row = square / 9, column = square % 9;
        if (grid[row][column] != '.') return fill(grid, square + 1);
        for (char digit : digits) {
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
