// A put of a key that is already held does not make it the most recently used.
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
        if (!map.containsKey(key) && map.size() == capacity) map.remove(map.keySet().iterator().next());
        map.put(key, value);
    }
}
