import java.util.ArrayDeque;
import java.util.Deque;

/** Counts a value before it knows that there is room, so a push that throws still changes the size. */
class CountsFailedPushes {
    private final Deque<Integer> values = new ArrayDeque<>();
    private final int capacity;
    private int size;

    public CountsFailedPushes(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity is " + capacity);
        }
        this.capacity = capacity;
    }

    public void push(int value) {
        if (++size > capacity) {
            throw new IllegalStateException("the stack is full");
        }
        values.push(value);
    }

    public int pop() {
        int top = values.pop();
        size--;
        return top;
    }

    public int peek() {
        return values.getFirst();
    }

    public int size() {
        return size;
    }
}
