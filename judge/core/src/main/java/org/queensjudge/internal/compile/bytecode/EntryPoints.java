package org.queensjudge.internal.compile.bytecode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.compile.Request;
import org.queensjudge.internal.compile.source.Candidate;
import org.queensjudge.internal.compile.source.Definition;
import org.queensjudge.internal.compile.source.Shapes;
import org.queensjudge.internal.model.text.Words;

/** Finds the classes on which the wanted method can be called, whatever their names, nesting or visibility. */
public final class EntryPoints {
    private static final int NEAREST = 3;

    private final Classes classes;
    private final Request request;

    /**
     * A class to call the method on.
     *
     * @param declaredIn the class that has the method's body, named as {@link #className} is
     * @param obstacle why no instance can be made, or an empty string
     */
    public record EntryPoint(
            String binaryName,
            String descriptor,
            String declaredIn,
            boolean isPublic,
            boolean isStarter,
            String obstacle)
            implements Candidate {
        @Override
        public String className() {
            return binaryName.replace('$', '.');
        }
    }

    public EntryPoints(Classes classes, Request request) {
        this.classes = classes;
        this.request = request;
    }

    /** In the order of the sources' definitions, which also say which are starters; without sources, by name. */
    public List<EntryPoint> all(List<Definition> inSources) {
        List<String> order = inSources.stream().map(Definition::className).toList();
        List<EntryPoint> found = new ArrayList<>();
        for (ClassNode node : classes.all()) {
            if (node.outerClass == null) {
                entryPoint(node, inSources).ifPresent(found::add);
            }
        }
        // An abstract class gives way to a subclass that inherits its method.
        List<EntryPoint> usable = found.stream()
                .filter(one -> one.obstacle().isEmpty()
                        || found.stream()
                                .noneMatch(other -> other.obstacle().isEmpty()
                                        && other.declaredIn().equals(one.declaredIn())))
                .toList();
        return usable.stream()
                .sorted(Comparator.comparingInt(one -> order.indexOf(one.declaredIn())))
                .toList();
    }

    private Optional<EntryPoint> entryPoint(ClassNode node, List<Definition> inSources) {
        for (String name : classes.hierarchy(node.name)) {
            ClassNode owner = classes.get(name);
            MethodNode method = owner == null
                    ? null
                    : owner.methods.stream()
                            .filter(this::fits)
                            .min(Comparator.comparingInt(overload -> overload.desc.length()))
                            .orElse(null);
            if (method == null || (!name.equals(node.name) && Classes.has(method.access, Opcodes.ACC_PRIVATE))) {
                continue;
            }
            String declaredIn = Classes.binaryName(name).replace('$', '.');
            boolean starter = inSources.stream()
                    .anyMatch(one -> one.isStarter() && one.className().equals(declaredIn));
            String obstacle = Classes.has(method.access, Opcodes.ACC_STATIC) ? "" : obstacle(node, 0);
            return Optional.of(new EntryPoint(
                    Classes.binaryName(node.name),
                    method.desc,
                    declaredIn,
                    Classes.has(access(node), Opcodes.ACC_PUBLIC),
                    starter,
                    obstacle));
        }
        return Optional.empty();
    }

    private boolean fits(MethodNode method) {
        if (!method.name.equals(request.signature().name())
                || Classes.has(method.access, Opcodes.ACC_ABSTRACT | Opcodes.ACC_BRIDGE)) {
            return false;
        }
        MethodTypes types = MethodTypes.of(method);
        return Shapes.parametersFit(types.parameters(), request.signature())
                && (request.role() == Request.Role.PROBLEM_CODE
                        || Shapes.resultFits(types.result(), request.signature().result()));
    }

    private String obstacle(ClassNode node, int depth) {
        String name = Classes.binaryName(node.name).replace('$', '.');
        if (Classes.has(node.access, Opcodes.ACC_ENUM)) {
            return node.fields.stream().anyMatch(field -> Classes.has(field.access, Opcodes.ACC_ENUM))
                    ? ""
                    : name + " has no constant";
        }
        if (Classes.has(node.access, Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) {
            return name + " is abstract";
        }
        String outerName = nesting(node)
                .filter(inner -> !Classes.has(inner.access, Opcodes.ACC_STATIC))
                .map(inner -> inner.outerName)
                .orElse(null);
        String descriptor = outerName == null ? "()V" : "(L" + outerName + ";)V";
        if (node.methods.stream().noneMatch(method -> method.name.equals("<init>") && method.desc.equals(descriptor))) {
            return name + " has no constructor without parameters";
        }
        if (outerName == null) {
            return "";
        }
        ClassNode outer = classes.get(outerName);
        return outer == null || depth > classes.all().size()
                ? "the class around " + name + " is missing"
                : obstacle(outer, depth + 1);
    }

    private static int access(ClassNode node) {
        return nesting(node).map(inner -> inner.access).orElse(node.access);
    }

    private static Optional<InnerClassNode> nesting(ClassNode node) {
        return node.innerClasses.stream()
                .filter(inner -> inner.name.equals(node.name))
                .findFirst();
    }

    /** Says what was wanted, and what comes nearest. */
    public Compilation.Failed missing() {
        String wanted = request.signature().name();
        List<MethodNode> methods = classes.all().stream()
                .filter(node -> !node.name.startsWith("javafx/"))
                .flatMap(node -> node.methods.stream())
                .filter(method -> !method.name.startsWith("<") && !Classes.has(method.access, Opcodes.ACC_SYNTHETIC))
                .sorted(Comparator.comparingInt(method -> Words.distance(method.name, wanted)))
                .toList();
        StringBuilder detail = new StringBuilder("wanted  " + request.signature());
        methods.stream().limit(NEAREST).forEach(method -> detail.append("\nfound   ")
                .append(Classes.has(method.access, Opcodes.ACC_ABSTRACT) ? "abstract " : "")
                .append(MethodTypes.of(method).describe(method.name)));
        String summary = "there is no method " + request.signature();
        return new Compilation.Failed(
                summary,
                summary,
                detail + (methods.isEmpty() ? "\nfound   no methods at all" : ""),
                methods.stream().map(method -> method.name).distinct().toList(),
                List.of(),
                Map.of());
    }
}
