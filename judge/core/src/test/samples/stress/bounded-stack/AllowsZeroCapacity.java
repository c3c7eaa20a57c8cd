// The constructor rejects only negative capacities, so 0 gets through.
class BoundedStack {
    private final int[] values;
    private int count;

    public BoundedStack(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException();
        values = new int[capacity];
    }

    public void push(int value) {
        if (count == values.length) throw new IllegalStateException();
        values[count++] = value;
    }

    public int pop() {
        int top = peek();
        count--;
        return top;
    }

    public int peek() {
        if (count == 0) throw new NoSuchElementException();
        return values[count - 1];
    }

    public int size() {
        return count;
    }
}
