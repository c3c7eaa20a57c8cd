/** Makes the array a heap, then moves the largest number to the end again and again. It needs no second array. */
class HeapSort {
    public void sort(int[] a) {
        for (int parent = a.length / 2 - 1; parent >= 0; parent--) {
            sink(a, a[parent], parent, a.length);
        }
        for (int last = a.length - 1; last > 0; last--) {
            int displaced = a[last];
            a[last] = a[0];
            sink(a, displaced, 0, last);
        }
    }

    private static void sink(int[] a, int value, int hole, int size) {
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && a[child + 1] > a[child]) {
                child++;
            }
            if (a[child] <= value) {
                break;
            }
            a[hole] = a[child];
            hole = child;
        }
        a[hole] = value;
    }
}
