package org.queensjudge.internal.compile.repair;

import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** The modifiers that a nested class keeps when it is copied out, and a doubled semicolon among imports. */
final class StrayWords implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            source.pieces(Piece.Kind.TYPE).stream()
                    .flatMap(type -> type.head().stream())
                    .filter(modifier -> modifier.isAny("static", "private", "protected"))
                    .forEach(modifier -> cut(source, modifier.start(), modifier.text(), edits));
        }
        draft.errors().stream()
                .filter(error -> error.code().equals("compiler.err.extraneous.semicolon"))
                .filter(error -> error.source().text().startsWith(";", error.offset()))
                .forEach(error -> cut(error.source(), error.offset(), ";", edits));
    }

    private static void cut(Source source, int offset, String word, Edits edits) {
        edits.cut(source, offset, offset + word.length());
        edits.say("Dropped the stray %s.", "\"" + word + "\" (" + source.place(offset) + ")");
    }
}
