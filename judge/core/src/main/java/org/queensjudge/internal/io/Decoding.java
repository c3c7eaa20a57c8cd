package org.queensjudge.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads text as editors save it: any Unicode form, a legacy code page, any line ending. */
public final class Decoding {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** In these the second byte of a character can be a backslash or a brace, so they must be decoded as such. */
    private static final List<String> DOUBLE_BYTE = List.of("GB18030", "windows-31j", "x-windows-950");

    private Decoding() {}

    /** The text with line feeds for line ends and no byte order mark, or nothing if the bytes are not text. */
    public static Optional<String> text(byte[] bytes) {
        String text =
                decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        // DOS ended files with Ctrl-Z, and some transfers pad them with zeros.
        text = StringUtils.stripEnd(text.startsWith("\uFEFF") ? text.substring(1) : text, "\0\u001A");
        return isBinary(text) || (text.isEmpty() && bytes.length > 4) ? Optional.empty() : Optional.of(text);
    }

    private static String decode(byte[] bytes) {
        Charset wide = wideCharset(bytes);
        if (wide != null) {
            return new String(bytes, wide);
        }
        String utf8 = strictly(bytes, UTF_8);
        if (utf8 != null || startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return utf8 != null ? utf8 : new String(bytes, UTF_8);
        }
        if (looksDoubleByte(bytes)) {
            for (String name : DOUBLE_BYTE) {
                String text = Charset.isSupported(name) ? strictly(bytes, Charset.forName(name)) : null;
                if (text != null) {
                    return text;
                }
            }
        }
        return new String(bytes, WESTERN);
    }

    private static @Nullable Charset wideCharset(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        } else if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        int[] zeros = new int[2];
        for (int i = 0; i < bytes.length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        // Without a mark, UTF-16 shows as a zero beside each ASCII character.
        if (startsWith(bytes, 0xFF, 0xFE) || (zeros[1] > bytes.length / 5 && zeros[0] * 8 < zeros[1])) {
            return StandardCharsets.UTF_16LE;
        } else if (startsWith(bytes, 0xFE, 0xFF) || (zeros[0] > bytes.length / 5 && zeros[1] * 8 < zeros[0])) {
            return StandardCharsets.UTF_16BE;
        }
        return null;
    }

    /** Western accents stand alone among ASCII letters; East Asian text comes in runs. Indents are neither. */
    private static boolean looksDoubleByte(byte[] bytes) {
        int high = 0;
        int inRuns = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] < 0) {
                high++;
                boolean run = (i + 1 < bytes.length && bytes[i + 1] < 0) || (i + 2 < bytes.length && bytes[i + 2] < 0);
                inRuns += run && bytes[i] != (byte) 0xA0 ? 1 : 0;
            }
        }
        return inRuns * 2 >= high;
    }

    private static @Nullable String strictly(byte[] bytes, Charset charset) {
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }

    private static boolean isBinary(String text) {
        int controls = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            controls += c < ' ' && !Character.isWhitespace(c) && c != 0x1B ? 1 : 0;
        }
        return text.startsWith("%PDF-") || controls * 50 > text.length();
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
