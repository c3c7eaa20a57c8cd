package org.queensjudge.internal.model.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a list's items, as {@link Numbers} for as long as they are all numbers of one kind. */
public final class ItemsBuilder {
    private static final long[] NO_BITS = {};
    private static final Value EMPTY = new Value.Items(List.of());

    private final List<Object> fullBlocks = new ArrayList<>();
    private long[] bits = NO_BITS;
    private int count;
    private boolean real;
    private @Nullable List<Value> mixed;

    public void addWhole(long whole) {
        add(new Value.Whole(whole));
    }

    public void addReal(double number) {
        add(new Value.Real(number));
    }

    public void add(Value item) {
        if (mixed == null && item instanceof Value.Whole whole && !real) {
            addBits(whole.value());
        } else if (mixed == null && item instanceof Value.Real number && (real || count == 0)) {
            real = true;
            addBits(Double.doubleToLongBits(number.value()));
        } else {
            if (mixed == null) {
                mixed = count == 0 ? new ArrayList<>() : new ArrayList<>(numbers());
            }
            mixed.add(item);
        }
    }

    private void addBits(long next) {
        int at = count++ & (Numbers.BLOCK - 1);
        if (at == bits.length) {
            bits = Arrays.copyOf(bits, Math.max(8, 2 * at));
        }
        bits[at] = next;
        if (at == Numbers.BLOCK - 1) {
            fullBlocks.add(Numbers.block(bits, Numbers.BLOCK));
        }
    }

    private Numbers numbers() {
        Object[] blocks = fullBlocks.toArray(new Object[fullBlocks.size() + 1]);
        blocks[fullBlocks.size()] = Numbers.block(bits, count & (Numbers.BLOCK - 1));
        return new Numbers(real, blocks, count);
    }

    public Value build() {
        return mixed != null ? new Value.Items(List.copyOf(mixed)) : count == 0 ? EMPTY : new Value.Items(numbers());
    }
}
