// pop lowers the count before it checks, so a pop that throws leaves the size at -1.
class BoundedStack {
    private final int[] values;
    private int count;

    public BoundedStack(int capacity) {
        if (capacity < 1) throw new IllegalArgumentException();
        values = new int[capacity];
    }

    public void push(int value) {
        if (count == values.length) throw new IllegalStateException();
        values[count++] = value;
    }

    public int pop() {
        if (--count < 0) throw new NoSuchElementException();
        return values[count];
    }

    public int peek() {
        if (count == 0) throw new NoSuchElementException();
        return values[count - 1];
    }

    public int size() {
        return count;
    }
}
