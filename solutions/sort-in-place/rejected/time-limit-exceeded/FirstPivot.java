/** A quicksort around the first number, which splits next to nothing off when the numbers are in order or equal. */
class FirstPivot {
    public void sort(int[] a) {
        sort(a, 0, a.length);
    }

    private static void sort(int[] a, int from, int to) {
        if (to - from < 2) {
            return;
        }
        int split = from;
        for (int i = from + 1; i < to; i++) {
            if (a[i] < a[from]) {
                swap(a, ++split, i);
            }
        }
        swap(a, from, split);
        sort(a, from, split);
        sort(a, split + 1, to);
    }

    private static void swap(int[] a, int i, int j) {
        int kept = a[i];
        a[i] = a[j];
        a[j] = kept;
    }
}
