import java.util.NoSuchElementException;

/** Each value links to the one below it, and knows how high it is. */
class InAChain {
    private record Link(int value, int height, Link below) {}

    private final int capacity;
    private Link top;

    public InAChain(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity is " + capacity);
        }
        this.capacity = capacity;
    }

    public void push(int value) {
        if (size() == capacity) {
            throw new IllegalStateException("the stack is full");
        }
        top = new Link(value, size() + 1, top);
    }

    public int pop() {
        int value = peek();
        top = top.below();
        return value;
    }

    public int peek() {
        if (top == null) {
            throw new NoSuchElementException("the stack is empty");
        }
        return top.value();
    }

    public int size() {
        return top == null ? 0 : top.height();
    }
}
