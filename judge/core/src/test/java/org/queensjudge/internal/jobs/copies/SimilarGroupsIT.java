package org.queensjudge.internal.jobs.copies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.io.DiskFiles;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.report.SimilarGroupsReport;

class SimilarGroupsIT {
    private static final Problem QUEENS = Fixtures.problem("n-queens");
    private static final Fingerprint NOTHING = new Fingerprint(new long[0]);

    private final Random random = new Random(1);
    private final List<Fingerprint> all = new ArrayList<>();

    private static Fingerprint parse(String text) {
        return Fingerprint.of(ReachableCode.of(Map.of("S.java", text), QUEENS));
    }

    private static Fingerprint reference(String problem, String name) {
        return parse(
                DiskFiles.readText(Fixtures.folder(problem).referencesFolder().resolve(name + ".java")));
    }

    /** Adds this many sequences, which no other code has. */
    private Fingerprint extend(Fingerprint code, int length) {
        return new Fingerprint(LongStream.concat(LongStream.of(code.hashes()), random.longs(length))
                .sorted()
                .toArray());
    }

    /** Replaces a run of sequences, as an edit does. */
    private Fingerprint edit(Fingerprint code, int length) {
        int start = random.nextInt(code.hashes().length - length);
        return extend(
                new Fingerprint(IntStream.range(0, code.hashes().length)
                        .filter(i -> i < start || i >= start + length)
                        .mapToLong(i -> code.hashes()[i])
                        .toArray()),
                length);
    }

    private void addCopies(int count, Fingerprint code) {
        all.addAll(Collections.nCopies(count, code));
    }

    private void fillWithOwnWork(int classSize, Fingerprint handedOut) {
        while (all.size() < classSize) {
            all.add(extend(handedOut, 150));
        }
    }

    private List<List<Integer>> groups(Fingerprint starter) {
        return SimilarGroupFinder.find(all, starter).stream()
                .map(SimilarGroup::members)
                .toList();
    }

    private static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    @Test
    void aDisguisedCopyIsStillFound() {
        int second = Fixtures.MEMBERS.indexOf("static void");
        String copy = ("public class Mine { int spare(int a) { return a * a; } " + Fixtures.MEMBERS.substring(second)
                        + Fixtures.MEMBERS.substring(0, second) + "}")
                .replace("queens", "at")
                .replace("place", "Walk")
                .replace("column++", "column += 1")
                .replace("boolean free", "long t = 0; t++; final int z = 1; boolean free")
                .replace("\n", " /* x */ ");
        all.addAll(List.of(parse(Fixtures.RIGHT), parse(copy)));
        Stream.of("Bitmask", "MarkerArrays", "WholeBoard", "ColumnStack")
                .forEach(name -> all.add(reference("n-queens", name)));
        assertThat(SimilarGroupFinder.find(all, NOTHING))
                .containsExactly(new SimilarGroup(List.of(new SimilarPair(0, 1, 100))));
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 3", "3, 3", "5, 9", "6, 41", "30, 41", "60, 3000", "3000, 3000"})
    void identicalFilesAreOneGroup(int copies, int classSize) {
        addCopies(copies, parse(Fixtures.RIGHT));
        fillWithOwnWork(classSize, NOTHING);
        assertThat(groups(Fingerprint.ofStarter(QUEENS))).containsExactly(range(0, copies));
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "3, 12", "5, 12", "10, 12", "15, 20", "10, 41", "10, 228", "80, 3000"})
    void editedCopiesAreOneGroup(int size, int classSize) {
        Fingerprint original = extend(NOTHING, 250);
        all.add(original);
        while (all.size() < size - 1) {
            all.add(edit(original, 20));
        }
        // The last copy is too different to be a near duplicate, so it is found only if the others count once.
        all.add(extend(edit(original, 70), 200));
        fillWithOwnWork(classSize, NOTHING);
        assertThat(groups(NOTHING)).containsExactly(range(0, size));
    }

    @Test
    void separateGroupsAreKeptApartWithTheLargestFirst() {
        addCopies(2, reference("n-queens", "Bitmask"));
        addCopies(4, reference("n-queens", "WholeBoard"));
        all.add(reference("n-queens", "ColumnStack"));
        assertThat(groups(Fingerprint.ofStarter(QUEENS))).containsExactly(range(2, 6), range(0, 2));
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 3", "2, 8", "9, 41", "41, 41", "1000, 3000"})
    void theUsualShortSolutionIsNoCopy(int count, int classSize) {
        addCopies(count, reference("merge-lists", "Splicing"));
        fillWithOwnWork(classSize, NOTHING);
        assertThat(groups(NOTHING)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 500})
    void shortCodeThatNobodyElseInALargeClassHasIsACopy(int handedOutLength) {
        Fingerprint handedOut = extend(NOTHING, handedOutLength);
        addCopies(2, extend(handedOut, 50));
        fillWithOwnWork(41, handedOut);
        assertThat(groups(NOTHING)).containsExactly(range(0, 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 41})
    void starterCodeIsNoCopy(int classSize) {
        Fingerprint starter = parse(Fixtures.RIGHT);
        addCopies(2, extend(starter, 10));
        fillWithOwnWork(classSize, starter);
        assertThat(groups(starter)).isEmpty();
    }

    @Test
    void aFrameworkThatTheWholeClassHasIsNoCopyEvenWithTheUsualShortSolutionInIt() {
        Fingerprint framework = extend(NOTHING, 1000);
        addCopies(12, extend(framework, 60));
        fillWithOwnWork(41, framework);
        assertThat(groups(NOTHING)).isEmpty();
    }

    @Test
    void aLongReportNamesEveryoneAndSaysWhatItLeavesOut() {
        addCopies(250, extend(NOTHING, 150));
        addCopies(2, extend(NOTHING, 150));
        SimilarGroupsReport report = SideBySideGroups.report(
                QUEENS,
                SimilarGroupFinder.find(all, NOTHING),
                i -> new SimilarGroupsReport.Student("s" + i, "", "<s" + i + ">", "/" + i),
                unused -> Map.of("S.java", Fixtures.RIGHT));
        String html = report.fragment();
        assertThat(html)
                .contains("for only 11 of the 250 pairs", "Group 1, with 250 submissions", "Group 2, with 2 ")
                .contains(range(0, 252).stream()
                        .map(i -> "<a href=\"/" + i + "\">&lt;s" + i + "&gt;</a>")
                        .toList())
                .contains("<figcaption><strong>&lt;s251&gt;");
        assertThat(StringUtils.countMatches(html, "is not shown here")).isEqualTo(239);
    }
}
