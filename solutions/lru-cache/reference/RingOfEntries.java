import java.util.HashMap;
import java.util.Map;

/** A map finds an entry, and a doubly linked ring keeps the entries in order of use. */
class RingOfEntries {
    private static class Entry {
        int key;
        int value;
        Entry older = this;
        Entry newer = this;
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();

    /** Closes the ring: after it comes the oldest entry, and before it the newest. */
    private final Entry clasp = new Entry();

    public RingOfEntries(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            return -1;
        }
        use(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        Entry entry = entries.computeIfAbsent(key, absent -> new Entry());
        entry.key = key;
        entry.value = value;
        use(entry);
        if (entries.size() > capacity) {
            unlink(entries.remove(clasp.newer.key));
        }
    }

    private void use(Entry entry) {
        unlink(entry);
        entry.older = clasp.older;
        entry.newer = clasp;
        clasp.older.newer = entry;
        clasp.older = entry;
    }

    private static void unlink(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }
}
