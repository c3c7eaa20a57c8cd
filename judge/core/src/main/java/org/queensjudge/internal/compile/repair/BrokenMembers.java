package org.queensjudge.internal.compile.repair;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** Classes, methods and fields that do not compile and that the chosen method cannot reach; and prose among members. */
final class BrokenMembers implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        if (draft.chosen().isEmpty()) {
            return;
        }
        Reach reach = new Reach(draft.sources(), draft.chosen().get());
        Set<Source> unparsable = draft.javac().unparsable(draft.sourcesWithErrors());
        for (Source source : draft.sourcesWithErrors()) {
            Predicate<Piece> broken = unparsable.contains(source)
                    ? unparsablePieces(draft, source)::contains
                    : piece -> draft.hasErrorIn(source, piece);
            source.pieces(Piece.Kind.TYPE).forEach(type -> drop(source, type, broken, reach, edits));
        }
    }

    private static void drop(Source source, Piece piece, Predicate<Piece> broken, Reach reach, Edits edits) {
        if (!broken.test(piece)) {
            return;
        }
        if (piece.isProse()) {
            edits.cut(source, piece);
            edits.say("Cut the stray text at %s.", source.place(piece.start()));
        } else if (!reach.includes(piece)) {
            edits.drop(source, piece, "Dropped what does not compile and the solution does not use: %s.");
        } else if (piece.closed()) {
            piece.members().forEach(member -> drop(source, member, broken, reach, edits));
        }
    }

    /** After one syntax error javac's others can be anywhere, so each piece is parsed by itself. */
    private static Set<Piece> unparsablePieces(Draft draft, Source source) {
        Map<Source, Piece> alone = new LinkedHashMap<>();
        source.allPieces().forEach(piece -> {
            String text = source.text().substring(piece.start(), piece.end());
            alone.put(new Source("Piece.java", "class Alone$ {\n" + text + "\n}"), piece);
        });
        Set<Piece> broken = new HashSet<>();
        draft.javac().unparsable(List.copyOf(alone.keySet())).forEach(failed -> broken.add(alone.get(failed)));
        return broken;
    }
}
