package org.queensjudge.internal.compile.repair;

import java.util.List;
import org.queensjudge.internal.compile.source.Definition;
import org.queensjudge.internal.compile.source.Source;
import org.queensjudge.internal.compile.source.Token;

/** A comment that is never closed, or that javac trips over, as it does on a backslash and a u in a Windows path. */
final class BrokenComments implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            for (Token comment : source.tokens()) {
                if (comment.kind() != Token.Kind.COMMENT) {
                    continue;
                }
                boolean endless = comment.text().startsWith("/*")
                        && !comment.text().substring(2).endsWith("*/");
                if ((endless || isNested(comment)) && hidesTheSolution(draft, source, comment)) {
                    edits.cut(source, comment.start(), comment.start() + 2);
                    edits.say("Ended the unclosed comment at %s before the code.", source.place(comment.start()));
                    return;
                }
                if ((endless && draft.chosen().isPresent()) || hasBadEscape(draft, source, comment)) {
                    edits.cut(source, comment.start(), comment.end());
                    edits.say("Dropped the malformed comment at %s.", source.place(comment.start()));
                }
            }
        }
    }

    /** Comments do not nest, so this one ends sooner than its author meant. */
    static boolean isNested(Token token) {
        return token.kind() == Token.Kind.COMMENT
                && token.text().startsWith("/*")
                && token.text().indexOf("/*", 2) > 0;
    }

    private static boolean hidesTheSolution(Draft draft, Source source, Token comment) {
        if (!comment.text().startsWith("/*")
                || draft.definitions().stream()
                        .anyMatch(found -> !found.owners().isEmpty())) {
            return false;
        }
        Source opened = source.blank(comment.start(), comment.start() + 2);
        return Definition.in(List.of(opened), draft.request().contract(), "").stream()
                .anyMatch(found -> draft.definitions().isEmpty()
                        || (!found.owners().isEmpty() && found.owners().get(0).closed()));
    }

    private static boolean hasBadEscape(Draft draft, Source source, Token comment) {
        return draft.errors().stream()
                .anyMatch(error -> error.source().equals(source)
                        && error.code().equals("compiler.err.illegal.unicode.esc")
                        && comment.covers(error.offset() - 1));
    }
}
