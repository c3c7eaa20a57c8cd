package org.queensjudge.internal.worker;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A program in one class loader: finds its method, and makes instances to call it on. */
final class LoadedProgram {
    private final Program program;
    private final ClassLoader loader;
    private @Nullable Method method;

    LoadedProgram(Program program) {
        this.program = program;
        this.loader = new SubmissionLoader(program.classes());
    }

    /** The same program with new static fields. */
    LoadedProgram reloaded() {
        return program.stateless() ? this : new LoadedProgram(program);
    }

    Object[] arguments(Chunks encoded) throws IOException {
        return ArgumentReader.read(encoded, program.parameters());
    }

    /** Runs none of the submission's code. */
    Method method() throws ReflectiveOperationException {
        if (method == null) {
            Class<?>[] parameters = MethodType.fromMethodDescriptorString(program.descriptor(), loader)
                    .parameterArray();
            method = find(loader.loadClass(program.className()), parameters);
            method.setAccessible(true);
        }
        return method;
    }

    @Nullable
    Object invoke(@Nullable Object[] arguments) throws ReflectiveOperationException {
        Method target = method();
        boolean isStatic = Modifier.isStatic(target.getModifiers());
        return target.invoke(isStatic ? null : instantiate(loader.loadClass(program.className())), arguments);
    }

    /** A hash of what a static field, named {@code binary.ClassName#field}, now holds. */
    int hashOf(String name) {
        int split = name.lastIndexOf('#');
        try {
            Field field = loader.loadClass(name.substring(0, split)).getDeclaredField(name.substring(split + 1));
            field.setAccessible(true);
            return Arrays.deepToString(new Object[] {field.get(null)}).hashCode();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | StackOverflowError unreadable) {
            return 0;
        }
    }

    private Method find(Class<?> type, Class<?>[] parameters) throws NoSuchMethodException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method candidate : owner.getDeclaredMethods()) {
                if (candidate.getName().equals(program.methodName())
                        && !candidate.isBridge()
                        && Arrays.equals(candidate.getParameterTypes(), parameters)) {
                    return candidate;
                }
            }
        }
        return type.getMethod(program.methodName(), parameters);
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
    }
}
