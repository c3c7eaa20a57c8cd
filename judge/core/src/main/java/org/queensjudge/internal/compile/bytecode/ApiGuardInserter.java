package org.queensjudge.internal.compile.bytecode;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.queensjudge.internal.compile.ProblemCompileOptions;
import org.queensjudge.internal.compile.bytecode.ApiUseChecker.Violation;
import org.queensjudge.internal.model.problem.FileAccess;
import org.queensjudge.internal.worker.files.FileRefusal;

/**
 * Enforces the allow-list, which is the {@code api} isolation layer. Before each use that is not allowed, it inserts a
 * call that ends the worker. So the use never happens, the submission cannot catch the error, and code that never runs
 * is not penalised. If the problem grants file access, a call that uses a file gets checks of its paths instead.
 */
public final class ApiGuardInserter {
    private static final String FILE = "java/io/File";
    private static final List<String> NUMBERS = List.of("java/math/BigDecimal", "java/math/BigInteger");
    private static final Type EQUALS = Type.getMethodType("(Ljava/lang/Object;)Z");

    private final ApiUseChecker uses;
    private final ReceiverCheckFinder receivers;
    private final ClassNode node;
    private final GuardMethods guardMethods;
    private final boolean calledByTests;

    private ApiGuardInserter(ApiUseChecker uses, ReceiverCheckFinder receivers, ClassNode node, boolean calledByTests) {
        this.calledByTests = calledByTests;
        this.uses = uses;
        this.receivers = receivers;
        this.node = node;
        guardMethods = new GuardMethods(node);
    }

    /** Guards classes that only other bytecode calls, such as a test's. */
    public static void insertGuards(ParsedClasses classes, ProblemCompileOptions options) {
        insertGuards(classes, options, Optional.empty());
    }

    /** Guards classes whose entry point the worker calls. */
    public static void insertGuards(
            ParsedClasses classes, ProblemCompileOptions options, EntryPointFinder.EntryPoint entry) {
        insertGuards(classes, options, Optional.of(entry));
    }

    private static void insertGuards(
            ParsedClasses classes, ProblemCompileOptions options, Optional<EntryPointFinder.EntryPoint> entryPoint) {
        ForbiddenApis forbidden = new ForbiddenApis(classes, options.forbidden());
        FileAccess access = options.fileAccess();
        ReceiverCheckFinder receivers = new ReceiverCheckFinder(classes, forbidden, access);
        for (ClassNode node : classes.all()) {
            ApiUseChecker uses = new ApiUseChecker(
                    classes, classes.isSupplied(node) ? new ForbiddenApis(classes, List.of()) : forbidden, access);
            List.copyOf(node.methods).forEach(new ApiGuardInserter(uses, receivers, node, entryPoint.isEmpty())::guard);
        }
        entryPoint.ifPresent(
                entry -> Optional.ofNullable(classes.get(entry.binaryName().replace('.', '/')))
                        .ifPresent(solution -> guardInherited(solution, entry.methods(), forbidden)));
        // This comes last, because it changes superclasses and the checks above need the original ones.
        classes.all().forEach(node -> StandardStreamRewriter.replaceStreams(node, access != FileAccess.NONE));
    }

    /** The worker itself calls the required methods, and a solution can inherit one of them from the JDK. */
    private static void guardInherited(ClassNode solution, List<MethodNode> required, ForbiddenApis forbidden) {
        for (MethodNode method : required) {
            forbidden
                    .describe(MemberUse.named(solution.name, method.name, method.desc))
                    .ifPresent(what -> {
                        MethodNode override = new MethodNode(Opcodes.ACC_PUBLIC, method.name, method.desc, null, null);
                        GuardMethods.addStoppingBody(override, Violation.forbidden(what));
                        solution.methods.add(override);
                    });
        }
    }

    private void guard(MethodNode method) {
        if (ParsedClasses.has(method.access, Opcodes.ACC_NATIVE)) {
            method.access &= ~Opcodes.ACC_NATIVE;
            GuardMethods.addStoppingBody(method, Violation.restricted("the native method " + method.name));
            return;
        }
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            Optional<Violation> violation = Optional.empty();
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                violation = guardCall(method, call, line);
            } else if (instruction instanceof FieldInsnNode field && !StandardStreamRewriter.replaceDescriptor(field)) {
                violation = uses.ofMember(MemberUse.named(field.owner, field.name, field.desc));
            } else if (instruction instanceof LdcInsnNode load) {
                violation = ofConstant(load.cst);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                redirectMethodReference(dynamic, line);
                violation = ofBootstrap(dynamic.bsm, Stream.of(dynamic.bsmArgs)).or(() -> ofLambda(dynamic));
            }
            violation.ifPresent(found -> method.instructions.insertBefore(instruction, found.call()));
        }
    }

    /** No source compiles to such a lambda. The JDK writes its class, so the judge could not check its {@code equals}. */
    private static Optional<Violation> ofLambda(InvokeDynamicInsnNode dynamic) {
        return dynamic.name.equals("equals") && List.of(dynamic.bsmArgs).contains(EQUALS)
                ? Optional.of(Violation.restricted("a lambda that overrides equals"))
                : Optional.empty();
    }

    /** Adds the checks that a call needs, or returns why it is not allowed at all. */
    private Optional<Violation> guardCall(MethodNode method, MethodInsnNode call, int line) {
        Optional<Violation> violation = uses.ofMember(MemberUse.named(call.owner, call.name, call.desc));
        if (violation.isPresent()) {
            Optional<FileCall> fileCall = violation.get().fileCall();
            return fileCall.isPresent() && fileCall.get().guard(method, call) ? Optional.empty() : violation;
        }
        // A test could call the methods that a subclass inherits, and those calls would not be checked.
        if (FILE.equals(node.superName) && call.owner.equals(FILE) && call.name.equals("<init>")) {
            return Optional.of(Violation.restricted(FileRefusal.OWN_TYPE.addTo("a subclass of java.io.File")));
        }
        // A test takes these for plain values, and trusts their compareTo and their arithmetic.
        if (calledByTests
                && NUMBERS.contains(call.owner)
                && call.owner.equals(node.superName)
                && call.name.equals("<init>")) {
            return Optional.of(Violation.restricted("a subclass of " + ParsedClasses.binaryName(call.owner)));
        }
        redirectCall(call, line);
        return Optional.empty();
    }

    /** If a call is allowed only on some objects, points it at a new method that checks the object first. */
    private void redirectCall(MethodInsnNode call, int line) {
        List<ReceiverCheck> checks = checksOf(call);
        if (!checks.isEmpty()) {
            Handle checking = guardMethods.checking(call, Type.getObjectType(call.owner), checks, line);
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = checking.getOwner();
            call.name = checking.getName();
            call.desc = checking.getDesc();
            call.itf = checking.isInterface();
        }
    }

    /** Points a method reference at a guard. Creating the reference is harmless, so only calling it is stopped. */
    private void redirectMethodReference(InvokeDynamicInsnNode dynamic, int line) {
        if (!dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                || dynamic.bsmArgs.length < 3
                || !(dynamic.bsmArgs[1] instanceof Handle target)
                || !(dynamic.bsmArgs[2] instanceof Type called)) {
            return;
        }
        Type[] captured = Type.getArgumentTypes(dynamic.desc);
        Optional<Violation> violation = uses.ofMember(useOf(target));
        MethodInsnNode call = callOf(target);
        List<ReceiverCheck> checks = checksOf(call);
        // The JDK requires a captured value to have exactly the type of its parameter.
        Type receiver = captured.length > 0 ? captured[0] : Type.getObjectType(call.owner);
        if (violation.flatMap(Violation::fileCall).isPresent()) {
            MethodNode forwarding = guardMethods.forwarding(call, receiver, line);
            guard(forwarding);
            dynamic.bsmArgs[1] = guardMethods.handleOf(forwarding);
        } else if (violation.isPresent()) {
            Type[] parameters = Stream.of(captured, called.getArgumentTypes())
                    .flatMap(Arrays::stream)
                    .toArray(Type[]::new);
            dynamic.bsmArgs[1] = guardMethods.stopping(
                    Type.getMethodDescriptor(called.getReturnType(), parameters), violation.get(), line);
        } else if (!checks.isEmpty()) {
            dynamic.bsmArgs[1] = guardMethods.checking(call, receiver, checks, line);
        }
    }

    private List<ReceiverCheck> checksOf(MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE
                ? receivers.of(MemberUse.named(call.owner, call.name, call.desc), node)
                : List.of();
    }

    /**
     * Checks a constant, since it can hold a method handle or be computed by one. The object that such a handle is
     * called on cannot be checked, so the handle is refused if any object would be.
     */
    private Optional<Violation> ofConstant(Object constant) {
        if (constant instanceof Handle handle) {
            return uses.ofMember(useOf(handle)).or(() -> checksOf(callOf(handle)).stream()
                    .map(ReceiverCheck::violation)
                    .findFirst());
        }
        return constant instanceof ConstantDynamic dynamic
                ? ofBootstrap(
                        dynamic.getBootstrapMethod(),
                        IntStream.range(0, dynamic.getBootstrapMethodArgumentCount())
                                .mapToObj(dynamic::getBootstrapMethodArgument))
                : Optional.empty();
    }

    private Optional<Violation> ofBootstrap(Handle bootstrap, Stream<Object> arguments) {
        return ApiUseChecker.ofBootstrap(bootstrap).or(() -> arguments
                .flatMap(argument -> ofConstant(argument).stream())
                .findFirst());
    }

    private static MemberUse useOf(Handle handle) {
        return MemberUse.named(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    /** Returns the call that a handle makes. The kinds that no guard has to tell apart count as static. */
    private static MethodInsnNode callOf(Handle handle) {
        int opcode =
                switch (handle.getTag()) {
                    case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
                    case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
                    case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
                    default -> Opcodes.INVOKESTATIC;
                };
        return new MethodInsnNode(opcode, handle.getOwner(), handle.getName(), handle.getDesc(), handle.isInterface());
    }
}
