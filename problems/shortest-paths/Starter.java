import java.util.List;

class Solution {
    // Edge is supplied: record Edge(int from, int to, int length).
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] distances = new long[n];
        // Fill in each town's distance from start, or -1 if no route reaches it.
        return distances;
    }
}
