// Sifting down overlooks a right child that is the last number of the heap.
class Solution {
    public void sort(int[] a) {
        for (int i = a.length / 2 - 1; i >= 0; i--) sift(a, i, a.length - 1);
        for (int last = a.length - 1; last > 0; last--) {
            swap(a, 0, last);
            sift(a, 0, last - 1);
        }
    }

    private void sift(int[] a, int parent, int last) {
        while (2 * parent + 1 <= last) {
            int child = 2 * parent + 1;
            if (child + 1 < last && a[child + 1] > a[child]) child++;
            if (a[parent] >= a[child]) return;
            swap(a, parent, child);
            parent = child;
        }
    }

    private void swap(int[] a, int i, int j) {
        int kept = a[i];
        a[i] = a[j];
        a[j] = kept;
    }
}
