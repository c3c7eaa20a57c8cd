class Validator {
    boolean valid(char[][] grid) {
        if (grid.length != 9) {
            return false;
        }
        // One bit a digit: for each row, then each column, then each box.
        int[] used = new int[27];
        int given = 0;
        for (int square = 0; square < 81; square++) {
            char digit = grid[square / 9].length == 9 ? grid[square / 9][square % 9] : ' ';
            if (digit != '.') {
                if (digit < '1' || digit > '9' || (taken(used, square) >> (digit - '1') & 1) != 0) {
                    return false;
                }
                flip(used, square, 1 << (digit - '1'));
                given++;
            }
        }
        return given >= 26 && solutions(grid, used) == 1;
    }

    /** Stops counting at two. */
    private static int solutions(char[][] grid, int[] used) {
        int tightest = -1;
        for (int square = 0; square < 81; square++) {
            if (grid[square / 9][square % 9] == '.'
                    && (tightest < 0
                            || Integer.bitCount(taken(used, square)) > Integer.bitCount(taken(used, tightest)))) {
                tightest = square;
            }
        }
        if (tightest < 0) {
            return 1;
        }
        int found = 0;
        grid[tightest / 9][tightest % 9] = '#';
        for (int free = ~taken(used, tightest) & 511; free != 0 && found < 2; free &= free - 1) {
            flip(used, tightest, free & -free);
            found += solutions(grid, used);
            flip(used, tightest, free & -free);
        }
        grid[tightest / 9][tightest % 9] = '.';
        return found;
    }

    private static int taken(int[] used, int square) {
        return used[square / 9] | used[9 + square % 9] | used[box(square)];
    }

    private static void flip(int[] used, int square, int bit) {
        used[square / 9] ^= bit;
        used[9 + square % 9] ^= bit;
        used[box(square)] ^= bit;
    }

    private static int box(int square) {
        return 18 + square / 27 * 3 + square % 9 / 3;
    }
}
