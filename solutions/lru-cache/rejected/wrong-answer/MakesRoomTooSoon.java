import java.util.LinkedHashMap;
import java.util.Map;

/** Makes room in a full cache even for a key that it already holds. */
class MakesRoomTooSoon {
    private final int capacity;
    private final Map<Integer, Integer> values = new LinkedHashMap<>(16, 0.75f, true);

    public MakesRoomTooSoon(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        return values.getOrDefault(key, -1);
    }

    public void put(int key, int value) {
        if (values.size() == capacity) {
            values.remove(values.keySet().iterator().next());
        }
        values.put(key, value);
    }
}
