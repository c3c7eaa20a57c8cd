import java.util.Arrays;

/** A merge sort whose result goes into a new array. Assigning that to the parameter does not change the caller's. */
class SortsACopy {
    public void sort(int[] a) {
        a = sorted(a);
    }

    private static int[] sorted(int[] a) {
        if (a.length < 2) {
            return a;
        }
        int[] left = sorted(Arrays.copyOfRange(a, 0, a.length / 2));
        int[] right = sorted(Arrays.copyOfRange(a, a.length / 2, a.length));
        int[] merged = new int[a.length];
        for (int i = 0, j = 0; i + j < merged.length; ) {
            boolean fromLeft = j == right.length || (i < left.length && left[i] <= right[j]);
            merged[i + j] = fromLeft ? left[i++] : right[j++];
        }
        return merged;
    }
}
