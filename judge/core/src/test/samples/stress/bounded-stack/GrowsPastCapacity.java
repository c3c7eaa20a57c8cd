// The array doubles from 16 and fullness is judged by its length, so a larger stack can exceed its capacity.
class BoundedStack {
    private final int capacity;
    private int[] values;
    private int count;

    public BoundedStack(int capacity) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.capacity = capacity;
        values = new int[Math.min(capacity, 16)];
    }

    public void push(int value) {
        if (count == values.length) {
            if (count >= capacity) throw new IllegalStateException();
            values = Arrays.copyOf(values, count * 2);
        }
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
