import java.util.LinkedHashMap;
import java.util.Map;

/** A LinkedHashMap can keep its keys in order of use, and then the first is the one to forget. */
class AccessOrder {
    private final int capacity;
    private final Map<Integer, Integer> values = new LinkedHashMap<>(16, 0.75f, true);

    public AccessOrder(int capacity) {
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
