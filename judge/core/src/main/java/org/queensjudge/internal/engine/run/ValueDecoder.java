package org.queensjudge.internal.engine.run;

import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.worker.Caps;
import org.queensjudge.internal.worker.EncodedBytes;

/** Decodes a result from a worker's untrusted bytes, within the same limits that an honest worker keeps to. */
final class ValueDecoder {
    /** So that a result's few repeated strings are the very ones in the test data. */
    private static final int INTERNED_TEXTS = 256;

    private final EncodedBytes in;
    private final List<Value.Text> texts = new ArrayList<>();
    private long room;

    private ValueDecoder(byte[] bytes, long limit) {
        in = new EncodedBytes(bytes);
        room = limit - Caps.VALUE_SIZE;
    }

    /** Nothing if the bytes are not exactly one value within the limits. */
    static Optional<Value> decode(byte[] bytes, long limit) {
        ValueDecoder decoder = new ValueDecoder(bytes, limit);
        try {
            return Optional.of(decoder.value(0)).filter(unused -> decoder.in.remaining() == 0);
        } catch (BufferUnderflowException malformed) {
            return Optional.empty();
        }
    }

    private Value value(int depth) {
        return switch (in.tag()) {
            case NULL -> new Value.Null();
            case FALSE -> new Value.Truth(false);
            case TRUE -> new Value.Truth(true);
            case WHOLE -> new Value.Whole(in.whole());
            case REAL -> new Value.Real(in.real());
            case FOREIGN -> new Value.Foreign(in.characters());
            case TEXT -> {
                String characters = in.characters();
                texts.add(new Value.Text(texts.size() < INTERNED_TEXTS ? characters.intern() : characters));
                yield text(texts.size() - 1);
            }
            case SAME_TEXT -> text(in.below(texts.size()));
            case LIST -> list(depth);
        };
    }

    private Value text(int index) {
        Value.Text text = texts.get(index);
        spend(text.value().length());
        return text;
    }

    private Value list(int depth) {
        int length = in.length();
        spend(depth < Caps.RESULT_DEPTH ? (long) Caps.VALUE_SIZE * length : room + 1);
        Value[] items = new Value[length];
        for (int i = 0; i < length; i++) {
            items[i] = value(depth + 1);
        }
        return new Value.Items(Arrays.asList(items));
    }

    private void spend(long size) {
        room -= size;
        if (room < 0) {
            throw new BufferUnderflowException();
        }
    }
}
