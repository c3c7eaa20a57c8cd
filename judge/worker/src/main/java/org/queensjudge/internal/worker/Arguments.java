package org.queensjudge.internal.worker;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a call's arguments as the types that the method declares. Every call gets copies of its own to change. */
final class Arguments {
    private final EncodedBytes in;
    private final List<String> texts = new ArrayList<>();

    private Arguments(byte[] bytes) {
        in = new EncodedBytes(bytes);
    }

    static @Nullable Object[] decode(byte[] bytes, Type[] types) {
        Arguments reader = new Arguments(bytes);
        if (reader.in.tag() != Tag.LIST || reader.in.length() != types.length) {
            throw new IllegalArgumentException("the arguments do not match the method");
        }
        @Nullable Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = reader.read(types[i]);
        }
        return arguments;
    }

    private @Nullable Object read(Type type) {
        Class<?> raw = erase(type);
        return switch (in.tag()) {
            case NULL, FOREIGN -> null;
            case FALSE -> false;
            case TRUE -> true;
            case WHOLE -> narrow(in.whole(), raw);
            case REAL -> narrow(in.real(), raw);
            case TEXT -> {
                texts.add(in.characters());
                yield text(texts.size() - 1, raw);
            }
            case SAME_TEXT -> text(in.below(texts.size()), raw);
            case LIST -> raw.isArray() ? array(type, raw.getComponentType()) : list(type);
        };
    }

    private Object text(int index, Class<?> type) {
        String text = texts.get(index);
        return type == char.class || type == Character.class ? (Object) text.charAt(0) : text;
    }

    private Object array(Type type, Class<?> component) {
        Type itemType = type instanceof GenericArrayType generic ? generic.getGenericComponentType() : component;
        int length = in.length();
        Object array = Array.newInstance(component, length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, read(itemType));
        }
        return array;
    }

    private Object list(Type type) {
        Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        List<@Nullable Object> list = new ArrayList<>();
        for (int left = in.length(); left > 0; left--) {
            list.add(read(itemType instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : itemType));
        }
        return list;
    }

    private static Object narrow(Number number, Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return number.intValue();
        } else if (type == double.class || type == Double.class) {
            return number.doubleValue();
        } else if (type == float.class || type == Float.class) {
            return number.floatValue();
        } else if (type == short.class || type == Short.class) {
            return number.shortValue();
        } else if (type == byte.class || type == Byte.class) {
            return number.byteValue();
        }
        return number;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }
}
