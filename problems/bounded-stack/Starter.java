import java.util.NoSuchElementException;

class BoundedStack {
    public BoundedStack(int capacity) {
        // Start empty, or throw IllegalArgumentException if the capacity is less than 1.
    }

    public void push(int value) {
        // Put the value on top, or throw IllegalStateException if the stack is full.
    }

    public int pop() {
        // Take the top value off and return it, or throw NoSuchElementException if there is none.
        return 0;
    }

    public int peek() {
        // Return the top value, or throw NoSuchElementException if there is none.
        return 0;
    }

    public int size() {
        // Return how many values there are.
        return 0;
    }
}
