package org.queensjudge.internal.compile.junit;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.queensjudge.internal.compile.junit.TestOutline.ResultType;

/**
 * Says which types a submission's method or field may have in place of the reference's. Most changes are harmless, but some
 * make a test compare something other than the value. A change is refused only if the test's method has such a comparison,
 * because refusing a right solution is the worse error.
 *
 * @param scanner is at the name of the method or field
 * @param solution the binary names of the classes that the tests are compiled against, including the given ones
 */
record ResultTypeRules(NameScanner scanner, Set<String> solution, Set<String> given) {
    /** These are not final, but a submission cannot make an object of its own subclass. */
    private static final Set<String> BIG_NUMBERS = Set.of("java.math.BigDecimal", "java.math.BigInteger");

    private static final Pattern ORDERING = Pattern.compile("(?i)compar|greaterThan|lessThan|between|isSorted");
    private static final Pattern BY_FIELDS = Pattern.compile("usingRecursive|FieldByField");
    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![.\\d])\\d{8,}(?![.\\d])");
    private static final int FLOAT_BITS = 24;
    private static final int DOUBLE_BITS = 53;

    /** Returns what has to hold for a member of the reference in every submission. */
    Optional<ResultType> of(Element member) {
        TypeMirror type = typeOf(member);
        ResultType.Kind kind;
        if (member.getKind() == ElementKind.ENUM_CONSTANT) {
            kind = ResultType.Kind.ENUM_CONSTANT;
        } else if (member.getKind() != ElementKind.METHOD && member.getKind() != ElementKind.FIELD) {
            return Optional.empty();
        } else if (type instanceof DeclaredType declared && scanner.isIn(given, declared.asElement())) {
            kind = ResultType.Kind.GIVEN_CLASS;
        } else if (holdsPlainValues(type) && !mayCompareAsItLikes(type)) {
            kind = ResultType.Kind.PLAIN_VALUES;
        } else {
            return Optional.empty();
        }
        return Optional.of(new ResultType(kind, Declaration.simple(type)));
    }

    /** Returns what a member of the submission lacks, as the end of a sentence that starts with "the test needs". */
    Optional<String> check(Element member, ResultType wanted) {
        TypeMirror type = typeOf(member);
        String name = "`" + member.getSimpleName() + "`";
        String found = Declaration.simple(type);
        Optional<String> otherType = Optional.of("the type `" + wanted.name() + "` from " + name
                        + " here, and yours has the type `" + found + "`")
                .filter(unused -> isValueUsed(type));
        return switch (wanted.kind()) {
            // Other constants could all be the same object.
            case ENUM_CONSTANT ->
                member.getKind() == ElementKind.ENUM_CONSTANT
                        ? Optional.empty()
                        : Optional.of(name + " to be a constant of the enum `" + wanted.name() + "`");
            // A comparison field by field would pass an object that has no fields.
            case GIVEN_CLASS ->
                otherType.filter(unused -> NameScanner.classOf(type).stream()
                                .flatMap(NameScanner::withSupertypes)
                                .noneMatch(one -> scanner.isIn(given, one))
                        && BY_FIELDS.matcher(enclosingMethod()).find());
            case PLAIN_VALUES ->
                otherType.filter(unused -> rounds(found, wanted.name())
                        || (mayCompareAsItLikes(type)
                                && ORDERING.matcher(enclosingMethod()).find()));
        };
    }

    /** Returns the type at this use, where the arguments of a generic method are known. */
    private TypeMirror typeOf(Element member) {
        TypeMirror here = scanner.getCurrentPath().getLeaf() instanceof MemberReferenceTree
                ? member.asType()
                : scanner.trees.getTypeMirror(scanner.getCurrentPath());
        if (here instanceof ExecutableType call) {
            return call.getReturnType();
        }
        return member instanceof ExecutableElement method ? method.getReturnType() : here;
    }

    private boolean holdsPlainValues(TypeMirror type) {
        return partsOf(type).findAny().isPresent()
                ? partsOf(type).allMatch(this::holdsPlainValues) && !isOfSolution(type)
                : type.getKind().isPrimitive()
                        || NameScanner.classOf(type).filter(this::isPlain).isPresent();
    }

    private boolean isOfSolution(TypeMirror type) {
        return type instanceof DeclaredType declared && scanner.isIn(solution, declared.asElement());
    }

    private boolean isPlain(TypeElement type) {
        return scanner.isFinalOutside(solution, given, type)
                || BIG_NUMBERS.contains(type.getQualifiedName().toString());
    }

    /** Whether javac would convert the test's expected value to a type that cannot hold it. */
    private boolean rounds(String found, String wanted) {
        String type = found.toLowerCase(Locale.ROOT);
        int bits = type.contains("float") ? FLOAT_BITS : DOUBLE_BITS;
        return (type.contains("float") || type.contains("double"))
                && !wanted.matches("(?i).*(float|double).*")
                && LONG_NUMBER
                        .matcher(enclosingMethod())
                        .results()
                        .map(number -> new BigInteger(number.group()))
                        .anyMatch(number -> number.bitLength() - number.getLowestSetBit() > bits);
    }

    private boolean isValueUsed(TypeMirror type) {
        TreePath parent = scanner.getCurrentPath().getParentPath();
        return type.getKind() != TypeKind.VOID
                && !(parent.getLeaf() instanceof MethodInvocationTree
                        && parent.getParentPath().getLeaf() instanceof ExpressionStatementTree
                        && scanner.trees.getTypeMirror(scanner.getCurrentPath()) instanceof ExecutableType);
    }

    /** Returns the text of the method that has this use, with its annotations and without its comments. */
    private String enclosingMethod() {
        return StreamSupport.stream(scanner.getCurrentPath().spliterator(), false)
                .filter(MethodTree.class::isInstance)
                .findFirst()
                .map(Tree::toString)
                .orElse("");
    }

    /** Whether the type is, or holds, a {@code Comparable} whose {@code compareTo} the submission could write. */
    private boolean mayCompareAsItLikes(TypeMirror type) {
        return NameScanner.classOf(type)
                        .filter(named -> !isPlain(named) && named.getKind() != ElementKind.ENUM)
                        .filter(named -> NameScanner.isA(named, Comparable.class))
                        .isPresent()
                || partsOf(type).anyMatch(this::mayCompareAsItLikes);
    }

    private static Stream<? extends TypeMirror> partsOf(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return Stream.of(array.getComponentType());
        } else if (type instanceof WildcardType wildcard) {
            return Stream.ofNullable(wildcard.getExtendsBound());
        }
        return type instanceof DeclaredType declared ? declared.getTypeArguments().stream() : Stream.empty();
    }
}
