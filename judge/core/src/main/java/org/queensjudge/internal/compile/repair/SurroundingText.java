package org.queensjudge.internal.compile.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.queensjudge.internal.compile.source.Definition;
import org.queensjudge.internal.compile.source.Lexer;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;
import org.queensjudge.internal.compile.source.Token;

/** Prose, sample output and scraps of code outside any class, and imports that come after one. */
final class SurroundingText implements Repair {
    @Override
    public void propose(Draft draft, Edits edits) {
        for (Source source : draft.sourcesWithErrors()) {
            boolean bare = draft.chosen()
                    .map(chosen ->
                            chosen.source().equals(source) && chosen.owners().isEmpty())
                    .orElse(source.pieces(Piece.Kind.TYPE).isEmpty());
            List<Piece> stray = source.pieces().stream()
                    .filter(piece -> piece.kind() == Piece.Kind.TEXT || (!bare && isMember(piece)))
                    .toList();
            if (isSafeToCut(draft, source, stray)) {
                cut(source, stray, edits);
                moveLateImports(source, edits);
            }
        }
    }

    private static boolean isMember(Piece piece) {
        return List.of(Piece.Kind.METHOD, Piece.Kind.FIELD, Piece.Kind.SETUP).contains(piece.kind());
    }

    /** A brace too many pushes the end of a solution out of its class. That is its author's to fix. */
    private static boolean isSafeToCut(Draft draft, Source source, List<Piece> stray) {
        if (draft.chosen().isEmpty()) {
            String method = draft.request().signature().name();
            return stray.size() < source.pieces().size() && stray.stream().noneMatch(piece -> piece.mentions(method));
        }
        Definition chosen = draft.chosen().get();
        if (!chosen.source().equals(source)) {
            return true;
        }
        if (chosen.owners().isEmpty()) {
            return spilled(source).stream().noneMatch(piece -> piece.kind() == Piece.Kind.TEXT && piece.mentions(";"));
        }
        Reach reach = new Reach(draft.sources(), chosen);
        Set<String> kept = source.pieces(Piece.Kind.TYPE).stream()
                .flatMap(Piece::descendants)
                .map(Piece::name)
                .collect(Collectors.toSet());
        return spilled(source).stream().noneMatch(piece -> reach.includes(piece) || piece.kind() == Piece.Kind.SETUP)
                && stray.stream().noneMatch(piece -> reach.isCalledPlainly(piece) && !kept.contains(piece.name()));
    }

    /** What lies between code and a closing brace that closes nothing: it fell out of a class or a method. */
    private static List<Piece> spilled(Source source) {
        List<Piece> spilled = new ArrayList<>();
        List<Piece> run = new ArrayList<>();
        boolean afterCode = false;
        int depth = 0;
        int previousEnd = 0;
        List<Token> endedEarly =
                source.tokens().stream().filter(BrokenComments::isNested).toList();
        for (Piece piece : source.pieces()) {
            afterCode |= piece.kind() == Piece.Kind.TYPE || isMember(piece);
            if (piece.kind() == Piece.Kind.TYPE) {
                run.clear();
            } else if (afterCode) {
                run.add(piece);
                depth += leftOpen(endedEarly, previousEnd, piece.start()) + opened(piece.tokens());
                if (depth < 0) {
                    spilled.addAll(run);
                    run.clear();
                    depth = 0;
                }
            }
            previousEnd = piece.end();
        }
        return spilled;
    }

    /** An old try that was commented out, comments and all, comes back to life with its opening braces hidden. */
    private static int leftOpen(List<Token> comments, int from, int to) {
        return comments.stream()
                .filter(comment -> comment.start() >= from && comment.start() < to)
                .mapToInt(comment ->
                        Math.max(0, opened(Lexer.tokens(comment.text().substring(2)))))
                .sum();
    }

    private static int opened(List<Token> tokens) {
        return tokens.stream()
                .mapToInt(token -> token.is("{") ? 1 : token.is("}") ? -1 : 0)
                .sum();
    }

    private static void cut(Source source, List<Piece> stray, Edits edits) {
        Piece previous = null;
        for (Piece piece : source.pieces()) {
            if (stray.contains(piece)) {
                edits.cut(source, piece);
                if (previous == null || !stray.contains(previous)) {
                    edits.say("Cut the text around the code, from %s.", source.place(piece.start()));
                }
            }
            previous = piece;
        }
    }

    private static void moveLateImports(Source source, Edits edits) {
        source.pieces().stream()
                .dropWhile(piece -> piece.kind() != Piece.Kind.TYPE && piece.kind() != Piece.Kind.METHOD)
                .filter(piece -> piece.kind() == Piece.Kind.IMPORT)
                .forEach(late -> {
                    edits.cut(source, late);
                    edits.insert(source, source.importOffset(), Token.join(late.tokens()));
                    edits.say("Moved the import at %s to the top.", source.place(late.start()));
                });
    }
}
