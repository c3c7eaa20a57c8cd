import java.util.Arrays;
import java.util.Random;

/** Two lists of unrelated lengths. In every other case their values are close together, so that many are shared. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int reach = index % 2 == 1 ? 15 : 100_000;
        return new Object[] {ascending(20 * index, reach, random), ascending(20 * index, reach, random)};
    }

    private static int[] ascending(int longest, int reach, Random random) {
        int[] values = new int[1 + random.nextInt(longest)];
        Arrays.setAll(values, i -> random.nextInt(2 * reach + 1) - reach);
        Arrays.sort(values);
        return values;
    }
}
