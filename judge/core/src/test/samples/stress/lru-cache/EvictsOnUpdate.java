// A full cache evicts before it looks whether the key is already held.
class LRUCache {
    private final Map<Integer, Integer> map = new LinkedHashMap<>();
    private final int capacity;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Integer value = map.remove(key);
        if (value == null) return -1;
        map.put(key, value);
        return value;
    }

    public void put(int key, int value) {
        if (map.size() == capacity) map.remove(map.keySet().iterator().next());
        map.remove(key);
        map.put(key, value);
    }
}
