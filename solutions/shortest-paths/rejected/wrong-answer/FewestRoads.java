import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** A breadth-first search, which finds the route with the fewest roads and not the shortest. */
class FewestRoads {
    public long[] distances(int n, List<Edge> edges, int start) {
        long[] distances = new long[n];
        Arrays.fill(distances, -1);
        distances[start] = 0;
        Queue<Integer> towns = new ArrayDeque<>(List.of(start));
        while (!towns.isEmpty()) {
            int town = towns.remove();
            for (Edge edge : edges) {
                if (edge.from() == town && distances[edge.to()] < 0) {
                    distances[edge.to()] = distances[town] + edge.length();
                    towns.add(edge.to());
                }
            }
        }
        return distances;
    }
}
