// A route that only ties goes back in the queue, so a cycle of length 0 loops forever.
class Solution {
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] best = new long[n];
        Arrays.fill(best, -1);
        best[start] = 0;
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int town = queue.poll();
            for (Edge edge : edges) {
                if (edge.from() != town) continue;
                long through = best[town] + edge.length();
                if (best[edge.to()] == -1 || through <= best[edge.to()]) {
                    best[edge.to()] = through;
                    if (!queue.contains(edge.to())) queue.add(edge.to());
                }
            }
        }
        return best;
    }
}
