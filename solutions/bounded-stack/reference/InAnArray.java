import java.util.NoSuchElementException;

/** The values fill an array from the front. */
class InAnArray {
    private final int[] values;
    private int size;

    public InAnArray(int capacity) {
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
        int top = peek();
        size--;
        return top;
    }

    public int peek() {
        if (size == 0) {
            throw new NoSuchElementException("the stack is empty");
        }
        return values[size - 1];
    }

    public int size() {
        return size;
    }
}
