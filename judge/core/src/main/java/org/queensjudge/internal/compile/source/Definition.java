package org.queensjudge.internal.compile.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.queensjudge.internal.model.problem.ClassContract;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.MethodContract;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.Signature;

/**
 * A definition of the wanted method, found in text that may not compile.
 *
 * @param owners the classes around it, outermost first
 * @param called the methods beside it that the contract calls too
 */
public record Definition(
        Source source, List<Piece> owners, Piece method, List<Piece> called, String usualName, boolean isStarter)
        implements Candidate {
    public static List<Definition> in(List<Source> sources, Contract contract, String starter) {
        List<Definition> found = new ArrayList<>();
        sources.forEach(source -> collect(source, List.of(), source.pieces(), contract, found));
        if (found.size() < 2) {
            return found;
        }
        Set<String> untouched = new HashSet<>(Set.of("{}", "{", "{...}"));
        List<Definition> handedOut = new ArrayList<>();
        Source starterSource = new Source(Problem.STARTER, starter);
        collect(starterSource, List.of(), starterSource.pieces(), contract, handedOut);
        handedOut.forEach(definition -> untouched.add(Token.join(definition.method.body())));
        return found.stream()
                .map(one -> new Definition(
                        one.source,
                        one.owners,
                        one.method,
                        one.called,
                        one.usualName,
                        untouched.contains(Token.join(one.method.body())) || isStubOfANamesake(one, found)))
                .toList();
    }

    /** An editor's stub, left above the same class written out. No option could pick between the two. */
    private static boolean isStubOfANamesake(Definition one, List<Definition> all) {
        return Token.join(one.method.body()).equals("{return null;}")
                && all.stream()
                                .filter(other -> other.className().equals(one.className()))
                                .count()
                        > 1;
    }

    private static void collect(
            Source source, List<Piece> owners, List<Piece> pieces, Contract contract, List<Definition> found) {
        Signature signature = contract.anchor();
        if (contract instanceof ClassContract) {
            asClass(source, owners, pieces, contract).ifPresent(found::add);
        }
        for (Piece piece : pieces) {
            if (piece.kind() == Piece.Kind.TYPE) {
                collect(
                        source,
                        Stream.concat(owners.stream(), Stream.of(piece)).toList(),
                        piece.members(),
                        contract,
                        found);
            } else if (contract instanceof MethodContract
                    && (defines(piece, signature) || isDamaged(piece, owners, signature))) {
                found.add(new Definition(source, owners, piece, List.of(), contract.className(), false));
            }
        }
    }

    /**
     * Names decide, as types may be the class's own parameters. A helper can share a method or two with the contract, so
     * only the class of the usual name, or one that inherits, may lack any.
     */
    private static Optional<Definition> asClass(
            Source source, List<Piece> owners, List<Piece> members, Contract contract) {
        Set<String> names = contract.operations().stream()
                .skip(1)
                .map(one -> one.signature().name())
                .collect(Collectors.toSet());
        List<Piece> called = members.stream()
                .filter(piece -> piece.kind() == Piece.Kind.METHOD
                        && names.contains(piece.name())
                        && !piece.body().isEmpty())
                .toList();
        Piece owner = owners.isEmpty() ? null : owners.get(owners.size() - 1);
        boolean enough = called.stream().map(Piece::name).distinct().count() == names.size()
                || (owner != null
                        && (owner.name().equals(contract.className())
                                || owner.tail().stream().anyMatch(token -> token.is("extends"))));
        return called.stream()
                .filter(piece -> enough)
                .min(Comparator.comparing(
                        piece -> !piece.name().equals(contract.anchor().name())))
                .map(anchor -> new Definition(source, owners, anchor, called, contract.className(), false));
    }

    private static boolean defines(Piece piece, Signature signature) {
        return isOverload(piece, signature) && Shapes.resultFits(piece.resultType(), signature.result());
    }

    private static boolean isOverload(Piece piece, Signature signature) {
        return piece.kind() == Piece.Kind.METHOD
                && piece.name().equals(signature.name())
                && !piece.body().isEmpty()
                && Shapes.parametersFit(piece.parameterTypes(), signature);
    }

    /** A slip in the method's first line must not hand the grade to some other class. */
    private static boolean isDamaged(Piece piece, List<Piece> owners, Signature signature) {
        boolean misspelt = isOverload(piece, signature) && Shapes.namesNoClass(piece.resultType());
        boolean unparsed = piece.kind() == Piece.Kind.TEXT
                && piece.tokens().get(0).is("public")
                && piece.mentions(signature.name());
        return (misspelt || unparsed)
                && !owners.isEmpty()
                && Languages.of("", owners.get(owners.size() - 1).tokens()).isEmpty();
    }

    @Override
    public String className() {
        return owners.isEmpty()
                ? ""
                : source.packagePrefix() + owners.stream().map(Piece::name).collect(joining("."));
    }

    @Override
    public boolean isPublic() {
        return !owners.isEmpty() && owners.get(owners.size() - 1).hasModifier("public");
    }

    public boolean isOrIsInside(Piece piece) {
        return method.equals(piece) || owners.contains(piece);
    }

    /** As in {@code Solution (Solution.java:4)}. */
    public String label() {
        return (owners.isEmpty() ? method.name() : className()) + " (" + source.place(method.start()) + ")";
    }
}
