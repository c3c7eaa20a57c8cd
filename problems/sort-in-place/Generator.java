import java.util.Random;

/** Longer and longer arrays, in turn with many repeats and from the whole range of int. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int[] a = new int[10 * index * index + random.nextInt(10)];
        for (int i = 0; i < a.length; i++) {
            a[i] = index % 2 == 1 ? random.nextInt(41) - 20 : random.nextInt();
        }
        return new Object[] {a};
    }
}
