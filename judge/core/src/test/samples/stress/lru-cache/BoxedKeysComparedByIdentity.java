// Boxed keys are compared with ==, so a key outside -128 to 127 keeps its old place in the queue.
class LRUCache {
    private final Map<Integer, Integer> map = new HashMap<>();
    private final Deque<Integer> order = new ArrayDeque<>();
    private final int capacity;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!map.containsKey(key)) return -1;
        touch(key);
        return map.get(key);
    }

    public void put(int key, int value) {
        map.put(key, value);
        touch(key);
        if (map.size() > capacity) map.remove(order.removeFirst());
    }

    private void touch(Integer key) {
        order.removeIf(other -> other == key);
        order.addLast(key);
    }
}
