/** Sorts each half, then merges them through one spare array. */
class MergeSort {
    public void sort(int[] a) {
        sort(a, new int[a.length], 0, a.length);
    }

    private static void sort(int[] a, int[] spare, int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(a, spare, from, middle);
        sort(a, spare, middle, to);
        System.arraycopy(a, from, spare, from, middle - from);
        int left = from;
        int right = middle;
        for (int next = from; left < middle; next++) {
            a[next] = right < to && a[right] < spare[left] ? a[right++] : spare[left++];
        }
    }
}
