package org.queensjudge.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.model.text.Printable;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8,八皇后 é",
        "UTF-16,八皇后",
        "UTF-16LE,八皇后",
        "UTF-16BE,é",
        "x-UTF-32LE-BOM,é",
        "GBK,每行放一个皇后",
        "windows-1252,Lösung für Größe"
    })
    void readsAnyEncodingAndLineEnding(String charset, String words) {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            String text = "// " + words + "\nclass Solution {}\n";
            assertThat(Decoding.text(text.replace("\n", ending).getBytes(Charset.forName(charset))))
                    .contains(text);
        }
    }

    @Test
    void refusesBinaryFiles() {
        byte[] noise = new byte[4000];
        new Random(1).nextBytes(noise);
        assertThat(Decoding.text(noise)).isEmpty();
        assertThat(Decoding.text(new byte[100])).isEmpty();
    }

    @Test
    void showsControlCharactersAsEscapes() {
        assertThat(Printable.lines("a\u001B[2J\r\n\u009B\0\uD800\u202E😀\t"))
                .isEqualTo("a\\u001b[2J\n\\u009b\\u0000\\ud800\\u202e😀\t");
        assertThat(Printable.line("a\nb")).isEqualTo("a\\nb");
    }

    @Test
    void aFailedWriteLeavesTheOldFile(@TempDir Path folder) throws IOException {
        Path file = Fixtures.write(folder.resolve("grades.csv"), "old");
        assertThatThrownBy(() -> Disk.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("Cannot write " + file + ": No space left on device.");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
    }
}
