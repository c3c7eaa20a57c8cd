import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Takes routes from a queue, shortest first. The first to arrive at a town is the best that there is. */
class Dijkstra {
    private record Route(int town, long length) {}

    public long[] distances(int n, List<Edge> edges, int start) {
        List<List<Edge>> leaving = new ArrayList<>();
        for (int town = 0; town < n; town++) {
            leaving.add(new ArrayList<>());
        }
        for (Edge edge : edges) {
            leaving.get(edge.from()).add(edge);
        }
        long[] distances = new long[n];
        Arrays.fill(distances, -1);
        Queue<Route> routes = new PriorityQueue<>(Comparator.comparingLong(Route::length));
        routes.add(new Route(start, 0));
        while (!routes.isEmpty()) {
            Route route = routes.remove();
            if (distances[route.town()] < 0) {
                distances[route.town()] = route.length();
                for (Edge edge : leaving.get(route.town())) {
                    routes.add(new Route(edge.to(), route.length() + edge.length()));
                }
            }
        }
        return distances;
    }
}
