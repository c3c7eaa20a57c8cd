package org.queensjudge.internal.compile.junit;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.queensjudge.internal.compile.source.ImplicitImports;
import org.queensjudge.internal.worker.junit.EqualsCheck;

/** Makes each submitted {@code equals} go through {@link EqualsCheck#checkedEquals} when it is given an object of another kind. */
final class EqualsCheckInserter {
    private static final String DESCRIPTOR = "(Ljava/lang/Object;)Z";

    private EqualsCheckInserter() {}

    /** @param classes the submitted and the given classes, by binary name */
    static byte[] insert(byte[] classFile, Map<String, byte[]> classes) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, 0);
        if (equalsOf(node).isEmpty() && inheritsEqualsOfCollection(node, classes)) {
            node.methods.add(callingSuper(node));
        }
        MethodNode equals = equalsOf(node).orElse(null);
        if (equals == null || (equals.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0) {
            return classFile;
        } else if ((equals.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0) {
            throw new IllegalArgumentException("no source declares an equals that does not override");
        }
        LabelNode body = new LabelNode();
        InsnList check = call("needsCheck");
        check.add(new JumpInsnNode(Opcodes.IFEQ, body));
        check.add(call("checkedEquals"));
        check.add(new InsnNode(Opcodes.IRETURN));
        check.add(body);
        if ((node.version & 0xFFFF) >= Opcodes.V1_6) {
            check.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
        }
        // The body may start with a frame of its own, and two frames cannot be at one instruction.
        check.add(new InsnNode(Opcodes.NOP));
        equals.instructions.insert(check);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    private static Optional<MethodNode> equalsOf(ClassNode node) {
        return node.methods.stream()
                .filter(method -> method.name.equals("equals") && method.desc.equals(DESCRIPTOR))
                .findFirst();
    }

    /** The {@code equals} of a JDK collection calls methods that the class may override, such as {@code containsAll}. */
    private static boolean inheritsEqualsOfCollection(ClassNode node, Map<String, byte[]> classes) {
        ClassNode ancestor = node;
        // The count ends the walk through class files that extend each other.
        for (int left = classes.size(); left > 0 && equalsOf(ancestor).isEmpty(); left--) {
            String parent = ancestor.superName.replace('/', '.');
            if (!classes.containsKey(parent)) {
                return ImplicitImports.jdkClass(parent)
                        .filter(type -> Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                        .isPresent();
            }
            ancestor = new ClassNode();
            new ClassReader(classes.get(parent)).accept(ancestor, ClassReader.SKIP_CODE);
        }
        return false;
    }

    private static MethodNode callingSuper(ClassNode node) {
        MethodNode equals =
                new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "equals", DESCRIPTOR, null, null);
        equals.visitVarInsn(Opcodes.ALOAD, 0);
        equals.visitVarInsn(Opcodes.ALOAD, 1);
        equals.visitMethodInsn(Opcodes.INVOKESPECIAL, node.superName, "equals", DESCRIPTOR, false);
        equals.visitInsn(Opcodes.IRETURN);
        return equals;
    }

    private static InsnList call(String hook) {
        InsnList call = new InsnList();
        call.add(new VarInsnNode(Opcodes.ALOAD, 0));
        call.add(new VarInsnNode(Opcodes.ALOAD, 1));
        call.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(EqualsCheck.class),
                hook,
                "(Ljava/lang/Object;Ljava/lang/Object;)Z"));
        return call;
    }
}
