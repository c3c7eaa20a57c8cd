package org.queensjudge.internal.compile.repair;

import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.compile.source.Definition;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** Methods that were copied without the class around them. */
final class BareMethods implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        Optional<Source> bare = draft.chosen().isPresent()
                ? draft.chosen().filter(chosen -> chosen.owners().isEmpty()).map(Definition::source)
                : draft.sources().stream()
                        .filter(source -> source.pieces(Piece.Kind.TYPE).isEmpty())
                        .findFirst();
        bare.filter(source -> !source.pieces(Piece.Kind.METHOD).isEmpty())
                .ifPresent(source -> wrap(draft, source, edits));
    }

    private static void wrap(Draft draft, Source source, Edits edits) {
        List<Piece> members = source.pieces().stream()
                .filter(piece -> piece.kind() != Piece.Kind.PACKAGE
                        && piece.kind() != Piece.Kind.IMPORT
                        && piece.kind() != Piece.Kind.TYPE)
                .toList();
        int start = members.get(0).start();
        int end = members.get(members.size() - 1).end();
        boolean taken = draft.sources().stream()
                .flatMap(Source::allPieces)
                .anyMatch(
                        piece -> piece.kind() == Piece.Kind.TYPE && piece.name().equals("Solution"));
        String name = source.pieces(Piece.Kind.SETUP).stream()
                .filter(setup -> !setup.tail().isEmpty())
                .map(Piece::name)
                .findFirst()
                .orElse(taken ? "BareMethods" : "Solution");
        edits.insert(source, start, "public class " + name + " { ");
        for (Piece type : source.pieces(Piece.Kind.TYPE)) {
            if (type.start() > start && type.start() < end && !type.hasModifier("static")) {
                edits.insert(source, type.start(), "static ");
            }
        }
        edits.insert(source, end, " }");
        edits.say("Wrapped the methods from %s in a class.", source.place(start));
    }
}
