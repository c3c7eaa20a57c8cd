package org.queensjudge.internal.compile.repair;

import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** A package line that is not legal, such as one made from a folder's name, or that is not the first thing. */
final class PackageLine implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            for (Piece line : source.pieces(Piece.Kind.PACKAGE)) {
                boolean late = source.pieces().stream()
                        .takeWhile(piece -> !piece.equals(line))
                        .anyMatch(piece -> piece.kind() == Piece.Kind.IMPORT
                                || piece.kind() == Piece.Kind.TYPE
                                || piece.kind() == Piece.Kind.PACKAGE);
                boolean first = source.pieces().get(0).equals(line);
                if (late
                        || !javax.lang.model.SourceVersion.isName(line.name())
                        || (first && draft.hasErrorIn(source, line))) {
                    edits.cut(source, line);
                    edits.say("Dropped the unusable package line at %s.", source.place(line.start()));
                }
            }
        }
    }
}
