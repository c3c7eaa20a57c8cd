import java.util.List;

class Validator {
    boolean valid(int n, List<Edge> edges, int start) {
        return n <= 1000
                && isTown(start, n)
                && edges.size() <= 5000
                && edges.stream()
                        .allMatch(edge -> isTown(edge.from(), n)
                                && isTown(edge.to(), n)
                                && edge.length() >= 0
                                && edge.length() <= 1_000_000_000);
    }

    private static boolean isTown(int town, int n) {
        return town >= 0 && town < n;
    }
}
