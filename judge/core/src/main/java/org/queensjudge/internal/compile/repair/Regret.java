package org.queensjudge.internal.compile.repair;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.source.CompileError;
import org.queensjudge.internal.compile.source.Piece;
import org.queensjudge.internal.compile.source.Source;

/** Keeps a repair from causing the errors that are shown: what it dropped may have been in use after all. */
final class Regret {
    private static final Pattern MISSED =
            Pattern.compile("(?:method found for|method|variable|class|package|constructor) ([\\w$]+)");

    private Regret() {}

    /** An earlier round, with the errors first that are in something which the last round misses; if it has any. */
    static Optional<Repairs.Result> of(Repairs.Result round, Repairs.Result last) {
        Set<String> missed = last.output().errors().stream()
                .filter(error -> error.isUnresolvedName() || error.code().contains("cant.apply"))
                .limit(20)
                .flatMap(error ->
                        MISSED.matcher(error.message()).results().limit(1).map(found -> found.group(1)))
                .collect(Collectors.toSet());
        List<CompileError> causes = round.sources().stream()
                .flatMap(source -> source.allPieces()
                        .filter(piece -> piece.kind() != Piece.Kind.PACKAGE
                                && missed.contains(simpleName(piece))
                                && count(last, piece) < count(round, piece))
                        .flatMap(piece -> round.output().errors().stream().filter(error -> error.isIn(source, piece))))
                .toList();
        List<CompileError> errors = Stream.concat(causes.stream(), round.output().errors().stream())
                .distinct()
                .toList();
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Repairs.Result(
                        round.sources(), round.output().withErrors(errors), round.notes(), round.handedIn()));
    }

    private static String simpleName(Piece piece) {
        return StringUtils.substringAfterLast("." + piece.name(), '.');
    }

    private static long count(Repairs.Result result, Piece like) {
        return result.sources().stream()
                .flatMap(Source::allPieces)
                .filter(piece -> piece.kind() == like.kind() && piece.name().equals(like.name()))
                .count();
    }
}
