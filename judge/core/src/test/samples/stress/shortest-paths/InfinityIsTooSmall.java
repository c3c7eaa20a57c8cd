// Integer.MAX_VALUE stands for infinity, so a town farther than that looks unreachable.
class Solution {
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] best = new long[n];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[start] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Edge edge : edges) {
                if (best[edge.from()] == Integer.MAX_VALUE) continue;
                long through = best[edge.from()] + edge.length();
                if (through < best[edge.to()]) {
                    best[edge.to()] = through;
                    changed = true;
                }
            }
        }
        for (int town = 0; town < n; town++) {
            if (best[town] == Integer.MAX_VALUE) best[town] = -1;
        }
        return best;
    }
}
