// Short ranges use insertion sort, and the merge of longer ones treats the exclusive end as inclusive and stops one early.
class Solution {
    public void sort(int[] a) {
        sort(a, 0, a.length);
    }

    private void sort(int[] a, int from, int to) {
        if (to - from <= 32) {
            for (int i = from + 1; i < to; i++) {
                int value = a[i], j = i;
                for (; j > from && a[j - 1] > value; j--) a[j] = a[j - 1];
                a[j] = value;
            }
            return;
        }
        int middle = (from + to) / 2;
        sort(a, from, middle);
        sort(a, middle, to);
        int[] left = Arrays.copyOfRange(a, from, middle);
        int i = 0, j = middle, k = from;
        while (i < left.length) {
            if (j == to - 1 || left[i] <= a[j]) a[k++] = left[i++];
            else a[k++] = a[j++];
        }
    }
}
