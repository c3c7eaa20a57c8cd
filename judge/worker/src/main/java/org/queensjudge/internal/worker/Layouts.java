package org.queensjudge.internal.worker;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the names of nodes, structs and enums to classes: the submission's own where its signatures have them. */
final class Layouts {
    private final Map<String, Shape> named = new HashMap<>();
    private final Map<String, Class<?>> bound = new HashMap<>();
    private final Map<Class<?>, @Nullable Layout> layouts = new HashMap<>();
    private final List<Executable> members;
    private final ClassLoader loader;

    /** The members are looked at only when a class is asked for. */
    Layouts(List<Shape> shapes, List<Executable> members, ClassLoader loader) {
        this.members = members;
        this.loader = loader;
        for (Shape shape : shapes) {
            named.put(shape.name(), shape);
        }
    }

    boolean isEmpty() {
        return named.isEmpty();
    }

    Class<?> classOf(Shape shape) throws ClassNotFoundException {
        return switch (shape.kind()) {
            case BOOLEAN -> shape.boxed() ? Boolean.class : boolean.class;
            case BYTE -> shape.boxed() ? Byte.class : byte.class;
            case SHORT -> shape.boxed() ? Short.class : short.class;
            case INT -> shape.boxed() ? Integer.class : int.class;
            case LONG -> shape.boxed() ? Long.class : long.class;
            case FLOAT -> shape.boxed() ? Float.class : float.class;
            case DOUBLE -> shape.boxed() ? Double.class : double.class;
            case CHAR -> shape.boxed() ? Character.class : char.class;
            case STRING -> String.class;
            case ARRAY -> classOf(shape.item()).arrayType();
            case LIST -> List.class;
            case SET -> Set.class;
            case MAP -> Map.class;
            case OR_NULL -> classOf(shape.item());
            case ANY -> Object.class;
            default -> classNamed(shape.name());
        };
    }

    private Class<?> classNamed(String name) throws ClassNotFoundException {
        for (int i = 0; i < members.size() && !bound.containsKey(name); i++) {
            bind(members.get(i).getGenericParameterTypes());
        }
        Class<?> type = bound.get(name);
        // A raw type or a type variable names no class.
        String neighbour = members.get(0).getDeclaringClass().getPackageName() + "." + name;
        for (String candidate :
                type != null ? List.<String>of() : List.of(neighbour, name, Program.NODE_PACKAGE + "." + name)) {
            try {
                bind(loader.loadClass(candidate));
                return bound.getOrDefault(name, Object.class);
            } catch (ClassNotFoundException tryTheNext) {
                // The last is the judge's own.
            }
        }
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    private void bind(Type... types) {
        for (Type type : types) {
            if (type instanceof ParameterizedType generic) {
                bind(generic.getRawType());
                bind(generic.getActualTypeArguments());
            } else if (type instanceof GenericArrayType array) {
                bind(array.getGenericComponentType());
            } else if (type instanceof WildcardType wildcard) {
                bind(wildcard.getUpperBounds());
            } else if (type instanceof Class<?> plain && plain.isArray()) {
                bind(plain.getComponentType());
            } else if (type instanceof Class<?> plain
                    && named.containsKey(Layout.simpleName(plain))
                    && bound.putIfAbsent(Layout.simpleName(plain), plain) == null) {
                for (Field field : plain.getDeclaredFields()) {
                    bind(field.getGenericType());
                }
            }
        }
    }

    /** For building one. */
    Layout of(Shape shape) throws ReflectiveOperationException {
        Layout layout = find(classNamed(shape.name()));
        if (layout == null) {
            throw new NoSuchFieldException("a field of " + shape.name());
        }
        return layout;
    }

    /** For reading one: null unless the class, or a superclass, has a known name and all of its fields. */
    @Nullable
    Layout find(Class<?> type) {
        if (!layouts.containsKey(type)) {
            Layout layout = null;
            for (Class<?> next = type;
                    layout == null && next != null && next.getClassLoader() == loader;
                    next = next.getSuperclass()) {
                Shape shape = named.get(Layout.simpleName(next));
                layout = shape == null ? null : Layout.of(next, shape);
            }
            layouts.put(type, layout);
        }
        return layouts.get(type);
    }
}
