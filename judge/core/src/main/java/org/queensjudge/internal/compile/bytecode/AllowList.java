package org.queensjudge.internal.compile.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides which members of the JDK a submission may use, by the rules in {@code allow-list.txt}. */
final class AllowList {
    /** These types give access to files, the network or class loading, so no allowed member may take or return one. */
    private static final List<String> RESTRICTED_TYPES = List.of(
            "Ljava/io/File;",
            "Ljava/nio/file/",
            "Ljava/nio/channels/Asynchronous",
            "Ljava/net/",
            "Ljava/lang/ClassLoader;",
            "Ljava/util/ResourceBundle;",
            // A security provider holds class names, and the JDK creates objects of those classes.
            "Ljava/security/Provider;");

    private static final MemberRules RULES = new MemberRules("allow-list.txt");

    /** These take the name of a resource bundle, and read it from the class path, where JUnit tests keep their data. */
    private static final Set<String> LOADS_A_BUNDLE = Set.of(
            "java.util.logging.Level#<init>(Ljava/lang/String;ILjava/lang/String;)V",
            "java.util.logging.Logger#<init>(Ljava/lang/String;Ljava/lang/String;)V",
            "java.util.logging.Logger#getLogger(Ljava/lang/String;Ljava/lang/String;)Ljava/util/logging/Logger;",
            "java.util.logging.Logger#getAnonymousLogger(Ljava/lang/String;)Ljava/util/logging/Logger;");

    private static final Map<Class<?>, Set<String>> MEMBERS = new HashMap<>();

    private AllowList() {}

    /** Finds the class that declares a member, in the JVM's order: superclasses first, then interfaces. */
    static Optional<Class<?>> declaringClass(Class<?> type, String name, String descriptor) {
        List<Class<?>> supertypes = new ArrayList<>();
        for (Class<?> next = type; next != null; next = name.equals("<init>") ? null : next.getSuperclass()) {
            supertypes.add(next);
        }
        for (int i = 0; i < supertypes.size(); i++) {
            Class<?> next = supertypes.get(i);
            if (name.equals("<init>")
                    || MEMBERS.computeIfAbsent(next, AllowList::members).contains(name + descriptor)) {
                return Optional.of(next);
            }
            supertypes.addAll(List.of(next.getInterfaces()));
        }
        return type.isInterface() ? declaringClass(Object.class, name, descriptor) : Optional.empty();
    }

    private static Set<String> members(Class<?> type) {
        Set<String> members = new HashSet<>();
        for (Method method : type.getDeclaredMethods()) {
            members.add(method.getName() + org.objectweb.asm.Type.getMethodDescriptor(method));
        }
        for (Field field : type.getDeclaredFields()) {
            members.add(field.getName() + field.getType().descriptorString());
        }
        return members;
    }

    static boolean hasRestrictedType(String descriptor) {
        return RESTRICTED_TYPES.stream().anyMatch(descriptor::contains);
    }

    /** Whether a member is allowed. The most specific rule decides, and a member that has no rule is denied. */
    static boolean allows(Class<?> declarer, String name, String descriptor) {
        if (hasRestrictedType(descriptor) || LOADS_A_BUNDLE.contains(declarer.getName() + "#" + name + descriptor)) {
            return false;
        }
        return RULES.find(declarer, name, descriptor)
                .map("allow"::equals)
                .orElseGet(() ->
                        Throwable.class.isAssignableFrom(declarer) && makesOrReadsException(declarer.getName(), name));
    }

    /**
     * Whether a member only creates or reads an exception. Editors also auto-import exceptions from javax, where only a
     * few getters are allowed because others can do real work.
     */
    private static boolean makesOrReadsException(String type, String name) {
        return type.startsWith("java.")
                ? name.equals("<init>") || name.startsWith("get")
                : type.startsWith("javax.")
                        && List.of("<init>", "getMessage", "getCause").contains(name);
    }
}
