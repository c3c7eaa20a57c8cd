package org.queensjudge.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reads text as editors save it: any Unicode form, a legacy code page, any line ending. */
public final class Decoding {
    private Decoding() {}

    /** The text with line feeds for line ends and no byte order mark, or nothing if the bytes are not text. */
    public static Optional<String> text(byte[] bytes) {
        return decode(bytes)
                .map(Decoding::tidy)
                .filter(text -> !isBinary(text) && (!text.isEmpty() || bytes.length <= 4));
    }

    private static Optional<String> decode(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        return isCertain(utf8, bytes) ? Optional.of(utf8) : detect(bytes);
    }

    /** ICU takes 10 ms to start, and reads English with under four other characters as Latin-1. Zeros mean UTF-16. */
    private static boolean isCertain(String utf8, byte[] bytes) {
        return utf8.startsWith("\uFEFF")
                || (Arrays.equals(utf8.getBytes(UTF_8), bytes) && !StringUtils.stripEnd(utf8, "\0").contains("\0"));
    }

    private static Optional<String> detect(byte[] bytes) {
        return Optional.ofNullable(new CharsetDetector().getString(bytes, null));
    }

    private static String tidy(String decoded) {
        String text = decoded.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        // DOS ended files with Ctrl-Z, and some transfers pad them with zeros.
        return StringUtils.stripEnd(text.startsWith("\uFEFF") ? text.substring(1) : text, "\0\u001A");
    }

    private static boolean isBinary(String text) {
        int odd = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean control = c < ' ' && !Character.isWhitespace(c) && c != 0x1B;
            // Noise that is read as UTF-16 has few controls, but a tenth of it is for private use.
            odd += control || Character.getType(c) == Character.PRIVATE_USE ? 1 : 0;
        }
        return text.startsWith("%PDF-") || odd * 50 > text.length();
    }
}
