package org.queensjudge.internal.compile.repair;

import java.util.List;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;
import org.queensjudge.internal.compile.source.Token;

/** A base class or interface from the rest of someone's project. If anything of it is used, that use will fail. */
final class MissingSupertypes implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            source.allPieces()
                    .filter(piece -> piece.kind() == Piece.Kind.TYPE && draft.holdsChosen(piece))
                    .forEach(type -> dropClauses(draft, source, type, edits));
        }
    }

    private static void dropClauses(Draft draft, Source source, Piece type, Edits edits) {
        List<Token> tail = type.tail();
        for (int start = 0, end = 1; start < tail.size(); start = end++) {
            while (end < tail.size() && !tail.get(end).is("implements")) {
                end++;
            }
            // The error has to be on the supertype itself, not on one of its type arguments.
            List<Token> name = tail.subList(start, end).stream()
                    .takeWhile(token -> !token.is("<"))
                    .toList();
            boolean single = name.stream().noneMatch(token -> token.is(","));
            if (single
                    && tail.get(start).isAny("extends", "implements")
                    && MissingAnnotations.isUnresolved(
                            draft,
                            source,
                            name.get(0).start(),
                            name.get(name.size() - 1).end())) {
                edits.cut(source, tail.get(start).start(), tail.get(end - 1).end());
                edits.say(
                        "Dropped %s, which is not in the submission.",
                        "\"" + Token.join(name) + "\" (" + source.place(type.start()) + ")");
                type.members().forEach(member -> dropOverride(source, member, edits));
            }
        }
    }

    private static void dropOverride(Source source, Piece member, Edits edits) {
        List<Token> tokens = member.tokens();
        for (int i = 0; i + 1 < tokens.size() - member.body().size(); i++) {
            if (tokens.get(i).is("@") && tokens.get(i + 1).is("Override")) {
                edits.cut(source, tokens.get(i).start(), tokens.get(i + 1).end());
            }
        }
    }
}
