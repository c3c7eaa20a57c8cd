import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls List.remove with an int, which means a position and not the key. */
class RemovesByPosition {
    private final int capacity;
    private final Map<Integer, Integer> values = new HashMap<>();
    private final List<Integer> order = new ArrayList<>();

    public RemovesByPosition(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (values.containsKey(key)) {
            put(key, values.get(key));
        }
        return values.getOrDefault(key, -1);
    }

    public void put(int key, int value) {
        if (values.put(key, value) != null) {
            order.remove(key);
        }
        order.add(key);
        if (order.size() > capacity) {
            values.remove(order.remove(0));
        }
    }
}
