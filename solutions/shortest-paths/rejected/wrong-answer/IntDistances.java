import java.util.Arrays;
import java.util.List;

/** Adds up lengths in an int, which three long roads overflow. */
class IntDistances {
    public long[] distances(int n, List<Edge> edges, int start) {
        int[] best = new int[n];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[start] = 0;
        for (int round = 1; round < n; round++) {
            for (Edge edge : edges) {
                if (best[edge.from()] != Integer.MAX_VALUE) {
                    best[edge.to()] = Math.min(best[edge.to()], best[edge.from()] + edge.length());
                }
            }
        }
        return Arrays.stream(best)
                .mapToLong(distance -> distance == Integer.MAX_VALUE ? -1 : distance)
                .toArray();
    }
}
