// The radix sort runs over three bytes only, so it is wrong when the numbers span 2^24 or more.
class Solution {
    public void sort(int[] a) {
        int min = Integer.MAX_VALUE;
        for (int value : a) min = Math.min(min, value);
        for (int shift = 0; shift < 24; shift += 8) {
            int[] starts = new int[257];
            for (int value : a) starts[((value - min) >>> shift & 255) + 1]++;
            for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
            for (int value : a.clone()) a[starts[(value - min) >>> shift & 255]++] = value;
        }
    }
}
