// A town's distance drops while it is in the heap and the heap is not told, so towns can be settled too early.
class Solution {
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] best = new long[n];
        Arrays.fill(best, -1);
        best[start] = 0;
        PriorityQueue<Integer> queue = new PriorityQueue<>((a, b) -> Long.compare(best[a], best[b]));
        queue.add(start);
        while (!queue.isEmpty()) {
            int town = queue.poll();
            for (Edge edge : edges) {
                if (edge.from() != town) continue;
                long through = best[town] + edge.length();
                if (best[edge.to()] == -1) {
                    best[edge.to()] = through;
                    queue.add(edge.to());
                } else if (through < best[edge.to()]) {
                    best[edge.to()] = through;
                }
            }
        }
        return best;
    }
}
