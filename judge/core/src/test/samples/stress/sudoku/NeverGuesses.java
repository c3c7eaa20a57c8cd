// It fills only squares that have one candidate, and stops when there are none.
class Solution {
    public void solve(char[][] grid) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int square = 0; square < 81; square++) {
                int row = square / 9, column = square % 9;
                if (grid[row][column] != '.') continue;
                List<Character> candidates = new ArrayList<>();
                for (char digit = '1'; digit <= '9'; digit++) {
                    if (fits(grid, row, column, digit)) candidates.add(digit);
                }
                if (candidates.size() == 1) {
                    grid[row][column] = candidates.get(0);
                    changed = true;
                }
            }
        }
    }

    private boolean fits(char[][] grid, int row, int column, char digit) {
        for (int i = 0; i < 9; i++) {
            if (grid[row][i] == digit || grid[i][column] == digit) return false;
            if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
        }
        return true;
    }
}
