package org.queensjudge.internal.compile.bytecode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.queensjudge.internal.compile.source.ImplicitImports;
import org.queensjudge.internal.model.problem.FileAccess;

/**
 * Finds the objects on which a call of an allowed method would run one that is not allowed. For example, a submitted
 * interface can declare {@code sort}, and a class can implement it with the method that it inherits from
 * {@code ArrayList}. The same call is innocent on any other object, so it can be decided only at run time.
 */
final class ReceiverCheckFinder {
    private final ParsedClasses classes;
    private final ForbiddenApis forbidden;
    private final ApiUseChecker uses;
    /** The key is not the record itself, because linking a record's {@code hashCode} costs a new JVM 25 ms. */
    private final Map<List<String>, List<ReceiverCheck>> ofOwnTypes = new HashMap<>();

    ReceiverCheckFinder(ParsedClasses classes, ForbiddenApis forbidden, FileAccess access) {
        this.classes = classes;
        this.forbidden = forbidden;
        uses = new ApiUseChecker(classes, forbidden, access);
    }

    /** Lists the checks that a virtual call in the given class needs. Nearly all calls need none. */
    List<ReceiverCheck> of(MemberUse call, ClassNode caller) {
        ClassNode owner = classes.get(call.owner());
        if (owner != null) {
            return ofOwnTypes.computeIfAbsent(
                    List.of(call.owner(), call.name(), call.descriptor()), unused -> throughOwnType(call, owner));
        }
        return classes.isSupplied(caller) ? List.of() : throughJdkType(call);
    }

    private List<ReceiverCheck> throughOwnType(MemberUse call, ClassNode owner) {
        // A private method is never overridden, and a method of a class is overridden only by submitted code.
        boolean runsOwnCode = owner.methods.stream()
                .anyMatch(method -> call.is(method.name, method.desc)
                        && (ParsedClasses.has(method.access, Opcodes.ACC_PRIVATE)
                                || !ParsedClasses.has(owner.access, Opcodes.ACC_INTERFACE)));
        return runsOwnCode
                ? List.of()
                : ownClasses()
                        .filter(name -> classes.hierarchy(name).contains(owner.name))
                        .flatMap(name -> uses.ofMember(call.on(name)).stream()
                                .map(violation -> new ReceiverCheck(name, false, violation)))
                        .toList();
    }

    /** For example, a rule for {@code List#contains} also holds for a list in a variable of type {@code Collection}. */
    private List<ReceiverCheck> throughJdkType(MemberUse call) {
        List<String> ruledOut = forbidden.typesWithForbidden(call).stream()
                .filter(type -> ImplicitImports.jdkClass(ParsedClasses.binaryName(call.owner()))
                        .filter(owner -> owner.isInterface() || owner.isAssignableFrom(type))
                        .isPresent())
                .map(Type::getInternalName)
                .toList();
        return ruledOut.isEmpty()
                ? List.of()
                : Stream.concat(ruledOut.stream(), ownClasses())
                        .flatMap(name -> forbidden.describe(call.on(name)).stream()
                                .map(what -> new ReceiverCheck(
                                        name, ruledOut.contains(name), ApiUseChecker.Violation.forbidden(what))))
                        .toList();
    }

    private Stream<String> ownClasses() {
        return classes.all().stream()
                .filter(node -> !ParsedClasses.has(node.access, Opcodes.ACC_INTERFACE))
                .map(node -> node.name);
    }
}
