package org.queensjudge.internal.jobs.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** The methods and classes of a starter or a solution, whether or not it compiles. */
final class JavaFile {
    private final Source source;

    JavaFile(Source source) {
        this.source = source;
    }

    List<Piece> classes() {
        return source.allPieces()
                .filter(piece -> piece.kind() == Piece.Kind.TYPE)
                .toList();
    }

    /** A class's own methods, and those that it inherits within the file. */
    List<Piece> methodsOf(Piece type) {
        List<Piece> own = methods(type.members());
        Stream<Piece> inherited = classes().stream()
                .filter(other -> type.supertypes().stream()
                        .anyMatch(parent -> parent.get(0).is(other.name())))
                .flatMap(other -> methods(other.members()).stream())
                .filter(method -> own.stream().noneMatch(one -> one.name().equals(method.name())));
        return Stream.concat(own.stream(), inherited).toList();
    }

    /**
     * The methods that could be what is asked for, the likeliest first. A helper is not among them even if it fits the
     * examples, as a problem about the helper would be a wrong problem.
     */
    List<Piece> entries() {
        List<Piece> outer = new ArrayList<>(methods(source.pieces()));
        List<Piece> top = source.pieces(Piece.Kind.TYPE);
        List<Piece> solutions = classes().stream()
                .filter(type -> type.name().equals("Solution")
                        && !methods(type.members()).isEmpty())
                .toList();
        (solutions.isEmpty() ? top.stream().filter(type -> !isHelper(type, top)) : solutions.stream())
                .forEach(type -> outer.addAll(methods(type.members())));
        List<Piece> all = (outer.isEmpty() ? methods(source.allPieces().toList()) : outer)
                .stream()
                        .filter(method ->
                                !List.of("toString", "hashCode", "equals").contains(method.name()))
                        .toList();
        Function<Piece, Integer> rank = method -> (method.hasModifier("private") ? 2 : 0) + (isCalled(method) ? 1 : 0);
        int best = all.stream().map(rank).min(Comparator.naturalOrder()).orElse(0);
        boolean bestIsPublic =
                all.stream().anyMatch(method -> rank.apply(method) == best && method.hasModifier("public"));
        return all.stream()
                .filter(method -> rank.apply(method) == best || (!bestIsPublic && method.hasModifier("public")))
                .sorted(Comparator.comparing(method -> !method.hasModifier("public")))
                .toList();
    }

    private static List<Piece> methods(List<Piece> pieces) {
        return pieces.stream()
                .filter(piece -> piece.kind() == Piece.Kind.METHOD)
                .filter(method -> !method.name().equals("main"))
                .toList();
    }

    private static boolean isHelper(Piece type, List<Piece> top) {
        return top.stream()
                .filter(other -> !other.name().equals(type.name()))
                .flatMap(other -> other.members().stream())
                .anyMatch(member -> !member.name().equals("main") && member.mentions(type.name()));
    }

    /** By anything but itself, main and tests. */
    private boolean isCalled(Piece method) {
        return source.allPieces()
                .filter(other -> List.of(Piece.Kind.METHOD, Piece.Kind.SETUP, Piece.Kind.FIELD)
                        .contains(other.kind()))
                .filter(other ->
                        !other.name().equals(method.name()) && !other.name().matches("main|test.*"))
                .map(Piece::tokens)
                .anyMatch(tokens -> IntStream.range(1, tokens.size() - 1)
                        .anyMatch(i -> tokens.get(i).is(method.name())
                                && tokens.get(i + 1).is("(")
                                && !tokens.get(i - 1).is(".")));
    }
}
