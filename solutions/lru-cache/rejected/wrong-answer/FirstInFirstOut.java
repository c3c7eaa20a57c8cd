import java.util.LinkedHashMap;
import java.util.Map;

/** Forgets the key that came first, however lately it was used. */
class FirstInFirstOut {
    private final int capacity;
    private final Map<Integer, Integer> values = new LinkedHashMap<>();

    public FirstInFirstOut(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        return values.getOrDefault(key, -1);
    }

    public void put(int key, int value) {
        values.put(key, value);
        if (values.size() > capacity) {
            values.remove(values.keySet().iterator().next());
        }
    }
}
