package org.queensjudge.internal.compile.junit;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells which of the tests' classes JUnit can be asked to run. */
public final class TestClasses {
    private TestClasses() {}

    /** An inner class runs as a part of the class around it, and an abstract one as a part of its subclasses. */
    public static boolean canRunAlone(ClassNode node) {
        return (node.access & Opcodes.ACC_ABSTRACT) == 0
                && node.innerClasses.stream()
                        .noneMatch(inner -> inner.name.equals(node.name)
                                && (inner.outerName == null || (inner.access & Opcodes.ACC_STATIC) == 0));
    }

    /** Returns the names of the methods that run once for each constant of an enum. */
    public static Set<String> methodsOverEnums(Collection<byte[]> classFiles) {
        Set<String> names = new HashSet<>();
        for (byte[] bytes : classFiles) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
            for (MethodNode method : node.methods) {
                if (method.visibleAnnotations != null
                        && method.visibleAnnotations.stream()
                                .anyMatch(annotation ->
                                        annotation.desc.startsWith("Lorg/junit/jupiter/params/provider/EnumSource"))) {
                    names.add(method.name);
                }
            }
        }
        return names;
    }
}
