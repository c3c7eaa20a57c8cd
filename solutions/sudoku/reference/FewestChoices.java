/** Always fills the square with the fewest digits left to try. The digits in a row, column or box are kept as bits. */
class FewestChoices {
    private final int[] rows = new int[9];
    private final int[] columns = new int[9];
    private final int[] boxes = new int[9];

    public void solve(char[][] grid) {
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                if (grid[row][column] != '.') {
                    flip(row, column, 1 << (grid[row][column] - '1'));
                }
            }
        }
        fill(grid);
    }

    private boolean fill(char[][] grid) {
        int best = -1;
        for (int square = 0; square < 81; square++) {
            if (grid[square / 9][square % 9] == '.'
                    && (best < 0 || Integer.bitCount(free(square)) < Integer.bitCount(free(best)))) {
                best = square;
            }
        }
        if (best < 0) {
            return true;
        }
        int row = best / 9;
        int column = best % 9;
        for (int free = free(best); free != 0; free &= free - 1) {
            int bit = free & -free;
            grid[row][column] = (char) ('1' + Integer.numberOfTrailingZeros(bit));
            flip(row, column, bit);
            if (fill(grid)) {
                return true;
            }
            flip(row, column, bit);
        }
        grid[row][column] = '.';
        return false;
    }

    private int free(int square) {
        int row = square / 9;
        int column = square % 9;
        return ~(rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3]) & 0b1_1111_1111;
    }

    private void flip(int row, int column, int bit) {
        rows[row] ^= bit;
        columns[column] ^= bit;
        boxes[row / 3 * 3 + column / 3] ^= bit;
    }
}
