// The merge compares by subtraction, which overflows for numbers that are far apart.
class Solution {
    public void sort(int[] a) {
        sort(a, 0, a.length);
    }

    private void sort(int[] a, int from, int to) {
        if (to - from < 2) return;
        int middle = (from + to) / 2;
        sort(a, from, middle);
        sort(a, middle, to);
        int[] left = Arrays.copyOfRange(a, from, middle);
        int i = 0, j = middle, k = from;
        while (i < left.length) {
            if (j == to || left[i] - a[j] <= 0) a[k++] = left[i++];
            else a[k++] = a[j++];
        }
    }
}
