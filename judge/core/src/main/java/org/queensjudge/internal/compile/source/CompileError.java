package org.queensjudge.internal.compile.source;

/** One of javac's errors. The code is its key for the message, as in {@code compiler.err.cant.resolve}. */
public record CompileError(Source source, int offset, String code, String message) {
    public boolean isIn(Source other, Piece piece) {
        return source.equals(other) && piece.covers(offset);
    }

    public boolean isUnresolvedName() {
        return code.startsWith("compiler.err.cant.resolve") || code.equals("compiler.err.doesnt.exist");
    }
}
