// -1 means that no victim is chosen yet, so the key -1 is passed over when it is the oldest.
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
        map.remove(key);
        if (map.size() >= capacity) {
            int victim = -1;
            Iterator<Integer> keys = map.keySet().iterator();
            while (victim == -1 && keys.hasNext()) victim = keys.next();
            map.remove(victim);
        }
        map.put(key, value);
    }
}
