// Integer.MIN_VALUE stands for an empty stack, though it may be pushed.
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
        int top = peek();
        count--;
        return top;
    }

    public int peek() {
        int top = count > 0 ? values[count - 1] : Integer.MIN_VALUE;
        if (top == Integer.MIN_VALUE) throw new NoSuchElementException();
        return top;
    }

    public int size() {
        return count;
    }
}
