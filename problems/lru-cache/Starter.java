class LRUCache {
    public LRUCache(int capacity) {
        // Start empty, with room for this many keys.
    }

    public int get(int key) {
        // Return the key's value, or -1 if it is not here.
        return -1;
    }

    public void put(int key, int value) {
        // Store the value, and forget the least recently used key if there is no room.
    }
}
