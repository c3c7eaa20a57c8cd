import java.util.Arrays;
import java.util.List;

/** Goes over all the roads again and again, until none of them shortens a route. */
class BellmanFord {
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] distances = new long[n];
        Arrays.fill(distances, -1);
        distances[start] = 0;
        for (boolean improved = true; improved; ) {
            improved = false;
            for (Edge edge : edges) {
                long through = distances[edge.from()] + edge.length();
                if (distances[edge.from()] >= 0 && (distances[edge.to()] < 0 || through < distances[edge.to()])) {
                    distances[edge.to()] = through;
                    improved = true;
                }
            }
        }
        return distances;
    }
}
