class Solution {
    public void sort(int[] a) {
        // Put the numbers of a in ascending order.
    }
}
