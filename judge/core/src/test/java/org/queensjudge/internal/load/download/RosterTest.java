package org.queensjudge.internal.jobs.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.load.submission.Upload;
import org.queensjudge.internal.model.result.Row;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.report.GradesCsv;

class RosterTest {
    /** Each item holds its own name, but for a receipt. People come out as id, name, lateness and files. */
    private static List<String> people(String... names) {
        List<Item> items = Stream.of(names)
                .map(name -> {
                    byte[] content = (name.contains("j_doe") && name.endsWith(".txt")
                                    ? "Name: Jo Doe (j_doe)\r\n"
                                    : name)
                            .getBytes(UTF_8);
                    Upload upload =
                            new Upload(name.endsWith("/") ? "A.java" : name, () -> new ByteArrayInputStream(content));
                    return new Item(StringUtils.stripEnd(name, "/"), name.endsWith("/"), () -> List.of(upload));
                })
                .toList();
        return Roster.of(items, "solve").stream()
                .map(person -> String.join(
                        "|",
                        person.id(),
                        person.name(),
                        person.late() ? "late" : "",
                        person.submission().files().entrySet().stream()
                                .map(file -> file.getKey() + "=" + new String(file.getValue(), UTF_8))
                                .collect(joining(","))))
                .toList();
    }

    @Test
    void moodleKeepsNamesakesApart() {
        assertThat(people(
                        "Same Name_1_assignsubmission_file/",
                        "Same Name_2_assignsubmission_file_/",
                        "Under_Score_3_assignsubmission_file_B.java"))
                .containsExactly(
                        "1|Same Name||A.java=Same Name_1_assignsubmission_file/",
                        "2|Same Name||A.java=Same Name_2_assignsubmission_file_/",
                        "3|Under_Score||B.java=Under_Score_3_assignsubmission_file_B.java");
    }

    @Test
    void canvasTakesTheLatestAttachmentOfEachFile() {
        assertThat(people("ann_7_99_S.java", "ann_LATE_7_100_S-1.java", "ann_7_98_H.java", "ann_8_5_S.java"))
                .containsExactly(
                        "7|ann|late|H.java=ann_7_98_H.java,S.java=ann_LATE_7_100_S-1.java",
                        "8|ann||S.java=ann_8_5_S.java");
    }

    @Test
    void blackboardTakesTheLastAttempt() {
        String first = "Week_1_j_doe_attempt_2026-01-30-10-00-00";
        String last = "Week_1_j_doe_attempt_2026-01-31-10-00-00";
        assertThat(people(
                        first + "_Old.java",
                        first + ".txt",
                        last + "_S.java",
                        last + ".txt",
                        "Week_1_mute_x_attempt_2026-01-31-09-00-00.txt"))
                .containsExactly("j_doe|Jo Doe||S.java=" + last + "_S.java", "mute_x|mute_x||");
    }

    @Test
    void nobodyElseIsMerged() {
        assertThat(people("ann.java", "ann/", "bob_1_2_x.java", "cy_1_2_x.java"))
                .extracting(person -> person.split("\\|")[0])
                .containsExactly("ann", "ann.java", "bob_1_2_x.java", "cy_1_2_x.java");
    }

    @Test
    void namesThatOnlyLookLikeCanvasStayApart() {
        assertThat(people("CS_101_3_ann/", "CS_101_4_bob/")).hasSize(2);
        assertThat(people("hw_2026_1_ann.java", "hw_2026_1_bob.java")).hasSize(2);
    }

    private static Item attachment(int number, String name, String content) throws IOException {
        byte[] bytes = name.endsWith(".zip")
                ? Fixtures.zip(UTF_8, content.equals("picture") ? "run.png" : "Inner.java", content)
                : content.getBytes(UTF_8);
        return new Item(
                "ann_7_" + number + "_" + name,
                false,
                () -> List.of(new Upload(name, () -> new ByteArrayInputStream(bytes))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S.java     | S.zip        | class B { int solve() {} }      | false
            S.zip      | S.java       | class B { int[] solve() {} }    | false
            S.java     | S.txt        | List<A> solve() {}              | false
            S (1).java | S (2)-1.java | anything                        | false
            S.java     | shots.zip    | picture                         | true
            S.zip      | STest.java   | class T { int a = s.solve(); }  | true
            S.java     | S.txt        | notes on solve                  | true
            S.java     | Other.java   | class B { int solve() {} }      | true
            """)
    void onlyAnotherAttemptReplacesACanvasAttachment(String first, String second, String content, boolean firstCounts)
            throws IOException {
        List<Item> items = List.of(attachment(1, first, "class A { int solve() {} }"), attachment(2, second, content));
        assertThat(Roster.of(items, "solve"))
                .extracting(Person::source)
                .containsExactly((firstCounts ? "ann_7_1_" + first + ", " : "") + "ann_7_2_" + second);
    }

    @Test
    void theCsvKeepsTextAsText() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GradesCsv.write(
                List.of(
                        new Row("1", "=A1, \"é\"", Verdict.ACCEPTED, 100, true, false, "x;@y", "f.html", "", List.of()),
                        new Row("2", "b", Verdict.JUDGE_ERROR, 0, false, true, "", "g.html", "", List.of())),
                out);
        assertThat(out.toString(UTF_8))
                .isEqualTo("\uFEFFid,name,score,verdict,late,needs_review,notes,feedback\r\n"
                        + "1,\"'=A1, \"\"é\"\"\",100.0,ACCEPTED,true,false,x;'@y,f.html\r\n"
                        + "2,b,,JUDGE_ERROR,false,true,,g.html\r\n");
    }
}
