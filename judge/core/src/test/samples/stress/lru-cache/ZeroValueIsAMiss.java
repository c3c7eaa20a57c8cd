// get takes a stored value of 0 for a missing key.
class LRUCache {
    private final Map<Integer, Integer> map = new LinkedHashMap<>();
    private final int capacity;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        int value = map.getOrDefault(key, 0);
        if (value == 0) return -1;
        map.remove(key);
        map.put(key, value);
        return value;
    }

    public void put(int key, int value) {
        map.remove(key);
        if (map.size() == capacity) map.remove(map.keySet().iterator().next());
        map.put(key, value);
    }
}
