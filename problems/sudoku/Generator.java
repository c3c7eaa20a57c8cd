import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Fills a grid at random, then rubs out digits one at a time, putting back any whose loss allows a second solution. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int wanted = group.equals("hidden") ? 26 + random.nextInt(4) : 45 - 5 * index;
        int[] digits = new int[81];
        fill(digits, random);
        int given = 81;
        for (int square : shuffled(0, 81, random)) {
            int digit = digits[square];
            digits[square] = 0;
            if (given > wanted && solutions(digits) == 1) {
                given--;
            } else {
                digits[square] = digit;
            }
        }
        char[][] grid = new char[9][9];
        for (int square = 0; square < 81; square++) {
            grid[square / 9][square % 9] = ".123456789".charAt(digits[square]);
        }
        return new Object[] {grid};
    }

    private static boolean fill(int[] digits, Random random) {
        int square = tightest(digits);
        if (square < 0) {
            return true;
        }
        int free = free(digits, square);
        for (int digit : shuffled(1, 10, random)) {
            digits[square] = digit;
            if ((free & 1 << digit) != 0 && fill(digits, random)) {
                return true;
            }
        }
        digits[square] = 0;
        return false;
    }

    /** Stops counting once there are two. */
    private static int solutions(int[] digits) {
        int square = tightest(digits);
        if (square < 0) {
            return 1;
        }
        int count = 0;
        for (int free = free(digits, square); free != 0 && count < 2; free &= free - 1) {
            digits[square] = Integer.numberOfTrailingZeros(free);
            count += solutions(digits);
        }
        digits[square] = 0;
        return count;
    }

    /** An empty square with the fewest digits to try, or -1 if the grid is full. */
    private static int tightest(int[] digits) {
        int best = -1;
        int fewest = 10;
        for (int square = 0; square < 81 && fewest > 1; square++) {
            int choices = digits[square] == 0 ? Integer.bitCount(free(digits, square)) : 10;
            if (choices < fewest) {
                best = square;
                fewest = choices;
            }
        }
        return best;
    }

    private static int free(int[] digits, int square) {
        int row = square / 9;
        int column = square % 9;
        int corner = row / 3 * 27 + column / 3 * 3;
        int seen = 0;
        for (int i = 0; i < 9; i++) {
            seen |= 1 << digits[row * 9 + i] | 1 << digits[i * 9 + column] | 1 << digits[corner + i / 3 * 9 + i % 3];
        }
        return ~seen & 0b11_1111_1110;
    }

    private static List<Integer> shuffled(int from, int to, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(from, to).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
