import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** About three random roads a town, which leaves a few towns out of reach. Every other map has very long roads. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int n = 6 * index + random.nextInt(5);
        int longest = index % 2 == 1 ? 20 : 1_000_000_000;
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < 3 * n; i++) {
            edges.add(new Edge(random.nextInt(n), random.nextInt(n), random.nextInt(longest + 1)));
        }
        return new Object[] {n, edges, edges.get(random.nextInt(edges.size())).from()};
    }
}
