import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random calls on about twice as many keys as fit, so that hits, misses and replaced values are all common. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int capacity = 2 * index + random.nextInt(2);
        List<String> calls = new ArrayList<>(List.of("LRUCache"));
        List<List<Integer>> arguments = new ArrayList<>(List.of(List.of(capacity)));
        for (int i = 0; i < 40 * index; i++) {
            int key = 100 * (random.nextInt(2 * capacity) - capacity);
            boolean put = random.nextBoolean();
            calls.add(put ? "put" : "get");
            arguments.add(put ? List.of(key, random.nextInt(1000)) : List.of(key));
        }
        return new Object[] {calls, arguments};
    }
}
