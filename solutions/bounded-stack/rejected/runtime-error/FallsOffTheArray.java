/** Never asks whether the stack is empty, so the array throws an exception of its own. */
class FallsOffTheArray {
    private final int[] values;
    private int size;

    public FallsOffTheArray(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity is " + capacity);
        }
        values = new int[capacity];
    }

    public void push(int value) {
        if (size == values.length) {
            throw new IllegalStateException("the stack is full");
        }
        values[size++] = value;
    }

    public int pop() {
        return values[--size];
    }

    public int peek() {
        return values[size - 1];
    }

    public int size() {
        return size;
    }
}
