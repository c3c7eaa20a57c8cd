package org.queensjudge.internal.jobs.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.queensjudge.internal.compile.source.Source;
import org.queensjudge.internal.compile.source.Token;
import org.queensjudge.internal.io.Decoding;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.model.submission.Submission;

/** Decides which of one person's Canvas attachments count. */
final class Attachments {
    /** Canvas numbers the later uploads of a file, Solution-1.java, and a browser its copies, Solution (1).java. */
    private static final Pattern COPY_NUMBER = Pattern.compile("( ?\\(\\d+\\))?(-\\d+)?(?=\\.[^.]+$|$)");

    /** @param fileName as its owner called it */
    record Attachment(Item item, String fileName, boolean late) {
        static Attachment of(Item item, String numberedName, boolean late) {
            return new Attachment(item, COPY_NUMBER.matcher(numberedName).replaceFirst(""), late);
        }

        private boolean is(String extension) {
            return fileName.toLowerCase(Locale.ROOT).endsWith("." + extension);
        }
    }

    private Attachments() {}

    /** The latest of each file. One with the method also replaces an earlier attempt that came in another form. */
    static List<Attachment> counting(List<Attachment> oldestFirst, String method) {
        List<Attachment> kept = new ArrayList<>();
        for (Attachment next : oldestFirst) {
            kept.removeIf(earlier -> earlier.fileName().equalsIgnoreCase(next.fileName())
                    || (isAnotherForm(next, earlier) && defines(next, method)));
            kept.add(next);
        }
        return kept;
    }

    /** A zip is a whole submission, and Solution.txt is Solution.java saved under another extension. */
    private static boolean isAnotherForm(Attachment next, Attachment earlier) {
        return (next.is("zip") && (earlier.is("zip") || earlier.is("java")))
                || (next.is("java") && earlier.is("zip"))
                || (next.is("txt")
                        && Submission.nameOf(next.fileName()).equalsIgnoreCase(Submission.nameOf(earlier.fileName())));
    }

    private static boolean defines(Attachment attachment, String method) {
        try {
            Map<String, byte[]> files = Submissions.gather(
                            "", "", attachment.item().as(attachment.fileName()))
                    .files();
            return files.values().stream()
                    .flatMap(bytes -> Decoding.text(bytes).stream())
                    .anyMatch(text -> declares(new Source("", text).code(), method));
        } catch (IOException unreadable) {
            // It stays beside the others, and grading reports it.
            return false;
        }
    }

    /** A test only calls the method, so no type comes before the name. */
    private static boolean declares(List<Token> code, String method) {
        return IntStream.range(1, code.size() - 1)
                .filter(i -> code.get(i).is(method) && code.get(i + 1).is("("))
                .mapToObj(i -> code.get(i - 1))
                .anyMatch(
                        before -> before.isAny(">", "]") || (before.kind() == Token.Kind.WORD && !before.is("return")));
    }
}
