package org.queensjudge.internal.compile.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LexerTest {
    static Stream<Arguments> texts() {
        return Stream.of(
                text("white space alone", " \t\f\n"),
                text("operators, a character each", "a>>=0x1F", "a", ">", ">", "=", "0x1F"),
                text("names in any script", "größe 皇后 $_1 𝑛", "größe", "皇后", "$_1", "𝑛"),
                text("a symbol of two chars", "😀a", "😀", "a"),
                text("a non-breaking space", "a\u00A0b", "a", "\u00A0", "b"),
                text("a line comment", "a // b \"\nc // d", "a", "// b \"", "c", "// d"),
                text("comments that do not nest", "/* a /* b */ */", "/* a /* b */", "*", "/"),
                text("a comment that is never closed", "a /*/ b\nc", "a", "/*/ b\nc"),
                text("a comment inside a string", "\"/* {\" a", "\"/* {\"", "a"),
                text("escaped quotes and backslashes", "\"\\\"\\\\\" '\\''", "\"\\\"\\\\\"", "'\\''"),
                text("the longest character", "'\\u0041'", "'\\u0041'"),
                text("a text block", "\"\"\"\n\"}\"\n\"\"\";", "\"\"\"\n\"}\"\n\"\"\"", ";"),
                text("a string that is never closed", "\"a\nb\"", "\"", "a", "b", "\""),
                text("a backslash at the very end", "\"\\", "\"", "\\"),
                text("apostrophes in prose", "it's solved, isn't", "it", "'", "s", "solved", ",", "isn", "'", "t"));
    }

    private static Arguments text(String name, String text, String... tokens) {
        return argumentSet(name, text, List.of(tokens));
    }

    @ParameterizedTest(name = "{argumentSetName}")
    @MethodSource("texts")
    void splits(String text, List<String> tokens) {
        assertThat(Lexer.tokens(text)).map(Token::text).isEqualTo(tokens);
    }

    @Test
    void aTokenKnowsItsKindAndPlace() {
        assertThat(Lexer.tokens("a 1\n  /**/ ;'x'"))
                .containsExactly(
                        new Token(Token.Kind.WORD, "a", 0, 1, true, true),
                        new Token(Token.Kind.LITERAL, "1", 2, 3, false, false),
                        new Token(Token.Kind.COMMENT, "/**/", 6, 10, true, false),
                        new Token(Token.Kind.SYMBOL, ";", 11, 12, true, false),
                        new Token(Token.Kind.LITERAL, "'x'", 12, 15, false, false));
    }

    @Test
    void codeAfterACommentOfSeveralLinesStartsItsLine() {
        assertThat(Lexer.tokens("a /* */ b /*\n*/ c"))
                .filteredOn(Token::startsLine)
                .map(Token::text)
                .containsExactly("a", "c");
    }
}
