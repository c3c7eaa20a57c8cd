package org.queensjudge.internal.compile.repair;

import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** Imports of test frameworks and of the rest of someone's project. If the solution needs one, its use will fail. */
final class UnresolvableImports implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            for (Piece line : source.pieces(Piece.Kind.IMPORT)) {
                if (draft.hasErrorIn(source, line)) {
                    edits.cut(source, line);
                    edits.say("Dropped the import of %s.", line.name() + " (" + source.place(line.start()) + ")");
                }
            }
        }
    }
}
