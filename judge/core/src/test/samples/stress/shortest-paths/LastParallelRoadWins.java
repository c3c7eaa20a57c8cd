// Roads are stored by their two ends, so a later road replaces a shorter one between the same towns.
class Solution {
    public long[] distances(int n, List<Edge> edges, int start) {
        Map<Integer, Edge> roads = new HashMap<>();
        for (Edge edge : edges) roads.put(edge.from() * n + edge.to(), edge);
        long[] best = new long[n];
        Arrays.fill(best, Long.MAX_VALUE);
        best[start] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Edge edge : roads.values()) {
                if (best[edge.from()] == Long.MAX_VALUE) continue;
                long through = best[edge.from()] + edge.length();
                if (through < best[edge.to()]) {
                    best[edge.to()] = through;
                    changed = true;
                }
            }
        }
        for (int town = 0; town < n; town++) {
            if (best[town] == Long.MAX_VALUE) best[town] = -1;
        }
        return best;
    }
}
