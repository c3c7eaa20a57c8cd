/** Returns -1 from an empty stack, where it should throw. */
class MinusOneWhenEmpty {
    private final int[] values;
    private int size;

    public MinusOneWhenEmpty(int capacity) {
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
        return size == 0 ? -1 : values[--size];
    }

    public int peek() {
        return size == 0 ? -1 : values[size - 1];
    }

    public int size() {
        return size;
    }
}
