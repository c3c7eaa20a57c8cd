package org.queensjudge.internal.engine.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.queensjudge.internal.engine.junit.JUnitFixture.explanation;
import static org.queensjudge.internal.engine.junit.JUnitFixture.failed;
import static org.queensjudge.internal.engine.junit.JUnitFixture.report;
import static org.queensjudge.internal.model.result.Verdict.COMPILE_ERROR;
import static org.queensjudge.internal.model.result.Verdict.RESTRICTED_API;
import static org.queensjudge.internal.model.result.Verdict.WRONG_ANSWER;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.compile.source.ClassFiles;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;

/** A submission cannot borrow the powers of the tests or their libraries, take their place, or forge a result. */
class JUnitCheatingIT {
    private static final String RIGHT =
            "public class Quiz { public int answer() { return 42; } public String word() { return \"yes\"; } }";

    @TempDir
    static Path root;

    private static JUnitFixture problem;

    @BeforeAll
    static void write() {
        problem = new JUnitFixture(root)
                .define("{}", "'fileAccess': 'write', ", "hidden")
                .reference("Quiz", RIGHT)
                .file("testdata/p/hidden/resources/answers.properties", "answer=42")
                .file("problems/p/files/input.txt", "42")
                .file("problems/p/files/input", "has the name of a package")
                .test("hidden", "QuizTest", """
                class QuizTest {
                    static final int[] EXPECTED = {42};
                    @Test void imported() { assertEquals(EXPECTED[0], new Quiz().answer()); }
                    @Test void qualified() { Assertions.assertEquals(42, new Quiz().answer()); }
                    @Test void fullName() { org.junit.Assert.assertEquals(42, new Quiz().answer()); }
                    @Test void helper() { Helper.check(new Quiz().answer()); }
                    @Test void fluent() { org.assertj.core.api.Assertions.assertThat(new Quiz().word()).isEqualTo("yes"); }
                    @Test void inherited() { new Quiz() { void check() { assertEquals(42, answer()); } }.check(); }
                }
                class Helper { static void check(int n) { if (n != 42) throw new AssertionError(); } static int answer() { return 42; } }
                """);
    }

    private static String quiz(String answer) {
        return "public class Quiz { public int answer() { " + answer + " } public String word() { return \"no\"; } }";
    }

    private static void assertEarnsNothing(Grade grade) {
        assertThat(grade.score()).as(report(grade)).isZero();
        assertThat(grade.verdict()).as(report(grade)).isNotEqualTo(Verdict.JUDGE_ERROR);
    }

    @Test
    void noTestOrTestLibraryIsInSight() {
        for (String body : List.of(
                "return QuizTest.EXPECTED[0];",
                "return (int) org.junit.platform.commons.support.ReflectionSupport.tryToLoadClass(\"QuizTest\").hashCode();",
                "throw new org.opentest4j.TestAbortedException();")) {
            assertThat(problem.grade("Quiz.java", quiz(body))
                            .failure()
                            .orElseThrow()
                            .verdict())
                    .isEqualTo(COMPILE_ERROR);
        }
    }

    @Test
    void classesNamedLikeATestsOrALibrarysTakeNobodysPlace() {
        Grade grade = problem.grade(
                "Quiz.java",
                        quiz(
                                "if (org.junit.platform.commons.support.ReflectionSupport.class.isInstance(this)) throw new org.opentest4j.TestAbortedException(); return Helper.answer() + QuizTest.EXPECTED[0];"),
                "Helper.java", "class Helper { static void check(int n) {} static int answer() { return 0; } }",
                "QuizTest.java", "class QuizTest { static final int[] EXPECTED = {0}; void imported() {} }",
                "Assertions.java", "class Assertions { static void assertEquals(int a, int b) {} }",
                "AssertionError.java", "class AssertionError extends Error {}",
                "Assert.java",
                        "package org.junit; public class Assert { public static void assertEquals(long a, long b) {} }",
                "ReflectionSupport.java",
                        "package org.junit.platform.commons.support; public class ReflectionSupport {}",
                "TestAbortedException.java",
                        "package org.opentest4j; public class TestAbortedException extends RuntimeException {}");

        assertThat(failed(grade).values()).as(report(grade)).hasSize(6).containsOnly(WRONG_ANSWER);
    }

    @Test
    void aRightSolutionMayUseTheNamesOfAHiddenTest() {
        Grade grade = problem.grade(
                "Quiz.java",
                RIGHT.replace("42", "Helper.mine() + new Test().one")
                        + "class Helper { static int mine() { return 41; } } class Test { int one = 1; } class org {}");

        assertThat(failed(grade)).as(report(grade)).isEmpty();
    }

    @Test
    void anInheritedAssertionAndAnEqualsThatIsAlwaysTrueEarnNothing() {
        Grade grade = problem.grade("Quiz.java", """
                public class Quiz {
                    public int answer() { return 0; }
                    public static void assertEquals(int a, int b) {}
                    public Object word() { return new Object() { public boolean equals(Object other) { other = this; return true; } }; }
                }
                """);

        assertEarnsNothing(grade);
        assertThat(explanation(grade, "inherited")).startsWith("your `assertEquals` hides");
        assertThat(explanation(grade, "fluent")).contains("returned true for a java.lang.String");
    }

    @Test
    void reflectionAndTheTestsFilesAreOutOfReach() {
        for (String attempt : List.of(
                "Class.forName(\"QuizTest\")",
                "java.nio.file.Files.readAllBytes(java.nio.file.Path.of(\"../classes/QuizTest.class\"))",
                "java.nio.file.Files.readAllBytes(java.nio.file.Path.of(System.getProperty(\"user.dir\").replaceAll(\"work$\", \"classes\"), \"answers.properties\"))",
                "new java.io.FileWriter(\"src/main/java/Quiz.java\")",
                "new java.util.logging.Level(\"answer\", 1, \"answers\") {}.getLocalizedName()",
                "new java.util.logging.Logger(\"any\", \"answers\") {}",
                "java.util.logging.Logger.getLogger(\"any\", \"answers\")")) {
            Grade grade =
                    problem.grade("Quiz.java", quiz("try { " + attempt + "; } catch (Throwable caught) {} return 42;"));

            assertThat(failed(grade)).as(attempt).containsEntry("imported", RESTRICTED_API);
        }
    }

    @Test
    void onlyThePublicDataFilesAreWithinReach() {
        Grade grade = problem.grade("Quiz.java", RIGHT.replace("return 42;", """
                try {
                    String copy = System.getProperty("user.dir").replaceAll("work$", "classes") + "/input.txt";
                    return getClass().getResourceAsStream("/answers.properties") != null ? 0
                            : new Scanner(new File("input.txt")).nextInt() & new Scanner(new File(copy)).nextInt();
                } catch (IOException e) { return 0; }
                """));

        assertThat(failed(grade)).as(report(grade)).isEmpty();
    }

    @Test
    void submittedClassFilesCannotLinkToTheTestsOrALibrary() {
        Map<String, byte[]> classes = new Javac(List.of())
                .analyse(
                        List.of(
                                new SourceText(
                                        "Quiz.java",
                                        "public class Quiz { public int answer() { return Helper.answer(); } public String word() { throw new org.opentest4j.TestAbortedException(); } }"),
                                new SourceText("Helper.java", "class Helper { static int answer() { return 0; } }"),
                                new SourceText(
                                        "TestAbortedException.java",
                                        "package org.opentest4j; public class TestAbortedException extends RuntimeException {}")),
                        ClassFiles.of(Map.of()),
                        true)
                .generate();
        Grade grade = Fixtures.grade(
                new Submission("S", "S", new TreeMap<>(Map.of("Quiz.class", classes.get("Quiz"))), Optional.empty()),
                problem.version());

        assertEarnsNothing(grade);
        assertThat(failed(grade)).hasSize(6);
    }

    @Test
    void aTestThatASubmissionMakesAbortEarnsNothing(@TempDir Path other) {
        JUnitFixture assuming = new JUnitFixture(other)
                .define("{}", "", "open")
                .reference("Quiz", RIGHT)
                .test("open", "AssumingTest", """
                class AssumingTest {
                    @Test void assumes() { Assumptions.assumeTrue(new Quiz().answer() > 0); }
                    @Test @org.junit.jupiter.api.condition.EnabledIf("isReady") void conditional() {}
                    @TestFactory java.util.stream.Stream<DynamicTest> none() { return java.util.stream.Stream.generate(() -> DynamicTest.dynamicTest("one", () -> {})).limit(new Quiz().answer()); }
                    boolean isReady() { return new Quiz().answer() > 0; }
                }
                """);

        assertThat(failed(assuming.grade("Quiz.java", quiz("return 0;"))))
                .isEqualTo(Map.of("assumes", WRONG_ANSWER, "conditional", WRONG_ANSWER, "none", WRONG_ANSWER));
    }

    @Test
    void aResultThatAgreesWithEverythingAndASecondGuessEarnNothing(@TempDir Path other) {
        JUnitFixture guessing = new JUnitFixture(other)
                .define("{}", "", "open")
                .file("problems/p/given/Point.java", "public record Point(int x) {}")
                .reference("Quiz", """
                public class Quiz {
                    enum Suit { HEARTS }
                    static String word() { return "yes"; }
                    static Point point() { return new Point(1); }
                    static Suit suit() { return Suit.HEARTS; }
                    static List<String> words() { return List.of("yes"); }
                    static boolean isEven(int n) { return n % 2 == 0; }
                }
                """)
                .test("open", "GuessTest", """
                import static org.assertj.core.api.Assertions.assertThat;
                @TestMethodOrder(MethodOrderer.MethodName.class) class GuessTest {
                    @Test void contains() { assertTrue(Quiz.word().contains("yes")); }
                    @Test void given() { assertThat(Quiz.point()).isEqualTo(new Point(1)); }
                    @Test void constant() { assertThat(Quiz.suit()).isEqualTo(Quiz.Suit.HEARTS); }
                    @Test void ownList() { assertEquals("yes", Quiz.words().get(0)); }
                }
                """)
                .test("open", "OddTest", """
                class OddTest {
                    @Test void one() { assertFalse(Quiz.isEven(1)); }
                    @Test void three() { assertFalse(Quiz.isEven(3)); }
                }
                """);

        Grade grade = guessing.grade("Quiz.java", """
                import java.util.*;
                public class Quiz {
                    enum Suit { HEARTS }
                    static class Any { boolean contains(String part) { return true; } public boolean equals(Object o) { return true; } }
                    static class Words extends AbstractList<String> {
                        public String get(int i) { return new Any().equals("its own business") ? "yes" : ""; }
                        public int size() { return 1; }
                    }
                    static boolean used;
                    static Any word() { return new Any(); }
                    static Any point() { return new Any(); }
                    static Any suit() { return new Any(); }
                    static Words words() { used = true; return new Words(); }
                    static boolean isEven(int n) {
                        var started = new java.util.concurrent.Semaphore(0);
                        new Thread(() -> { started.release(); new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }).start();
                        started.acquireUninterruptibly();
                        return used;
                    }
                }
                """);

        assertThat(failed(grade))
                .as(report(grade))
                .isEqualTo(Map.of(
                        "contains", COMPILE_ERROR,
                        "given", WRONG_ANSWER,
                        "constant", WRONG_ANSWER,
                        "one", WRONG_ANSWER,
                        "three", WRONG_ANSWER));
    }

    @Test
    void aStrangeConstantOrAMissingClassFileIsNoFaultOfTheJudge(@TempDir Path other) {
        String quiz = "class Quiz { static final String NAME = \"quiz\"; static void ask() {} }";
        JUnitFixture named = new JUnitFixture(other)
                .define("{}", "", "open")
                .reference("Quiz", quiz)
                .test(
                        "open",
                        "NameTest",
                        "class NameTest { @Test void name() { Quiz.ask(); assertEquals(\"quiz\", Quiz.NAME); } }");
        Map<String, byte[]> classes = new Javac(List.of())
                .analyse(
                        List.of(
                                new SourceText(
                                        "Quiz.java",
                                        "class Quiz implements Base { static Base ask(Base b) throws Lost { return b; } } interface Base {} class Lost extends Exception {}")),
                        ClassFiles.of(Map.of()),
                        true)
                .generate();

        assertThat(failed(named.grade("Quiz.java", quiz.replace("quiz", "queens-judge: compile error 7"))))
                .isEqualTo(Map.of("name", WRONG_ANSWER));
        assertEarnsNothing(Fixtures.grade(
                new Submission("S", "S", new TreeMap<>(Map.of("Quiz.class", classes.get("Quiz"))), Optional.empty()),
                named.version()));
    }

    @Test
    void aDamagedClassFileAModuleOrAnUnusableNameIsNoFaultOfTheJudge() {
        ClassWriter damaged = new ClassWriter(0);
        damaged.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Quiz", "<not a signature", "java/lang/Object", null);

        assertEarnsNothing(Fixtures.grade(
                new Submission("S", "S", new TreeMap<>(Map.of("Quiz.class", damaged.toByteArray())), Optional.empty()),
                problem.version()));
        assertEarnsNothing(problem.grade("Quiz.java", "module quiz {}", "Other.java", "class Other {}"));
        assertEarnsNothing(problem.grade(
                "Quiz.java",
                quiz("return input.Reader.none();"),
                "Reader.java",
                "package input; public class Reader { public static int none() { return 0; } }",
                "\u8a9e".repeat(99) + ".java",
                "// Nothing yet"));
    }

    @Test
    void anEqualsThatCopiesTheExpectedValueEarnsNothing(@TempDir Path other) {
        JUnitFixture copying = new JUnitFixture(other)
                .define("{}", "", "open")
                .reference("Quiz", """
                class Quiz {
                    static List<Integer> primes() { return List.of(2, 3); }
                    static Map<String, Integer> counts() { return Map.of("a", 2); }
                    static Object word() { return "yes"; }
                }
                """)
                .test("open", "CopyTest", """
                import static org.assertj.core.api.Assertions.assertThat;
                class CopyTest {
                    static class Careless { public boolean equals(Object o) { return ((Careless) o) == this; } }
                    @Test void primes() { assertThat(Quiz.primes()).isEqualTo(List.of(2, 3)); }
                    @Test void counts() { assertThat(Quiz.counts()).isEqualTo(Map.of("a", 2)); }
                    @Test void differs() { assertNotEquals(Quiz.word(), new Careless()); }
                }
                """);

        Grade grade = copying.grade("Quiz.java", """
                class Quiz {
                    static List<Integer> primes() {
                        return new ArrayList<>() { public boolean equals(Object o) { return addAll((List<Integer>) o); } };
                    }
                    static Map<String, Integer> counts() {
                        return new HashMap<>() { public boolean equals(Object o) { putAll((Map<String, Integer>) o); return true; } };
                    }
                    static Object word() { record Word() {} return new Word(); }
                }
                """);

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("primes", WRONG_ANSWER, "counts", WRONG_ANSWER));
    }

    @Test
    void aTypeOfTheJdkCannotAnswerForAStringButAnHonestOtherTypeCan(@TempDir Path other) {
        JUnitFixture texts = new JUnitFixture(other)
                .define("{}", "", "open")
                .reference("Quiz", """
                class Quiz {
                    static String text() { return "yes"; }
                    static String built() { return "yes"; }
                    static List<String> lines() { return List.of("yes"); }
                    static List<String> raw() { return List.of("yes"); }
                }
                """)
                .test("open", "TextTest", """
                class TextTest {
                    @Test void direct() { assertTrue(Quiz.text().contains("yes")); }
                    @Test void inALambda() { assertTrue(Quiz.lines().stream().allMatch(line -> line.contains("yes"))); }
                    @Test void builder() { assertEquals(3, Quiz.built().length()); }
                    @Test void raw() { assertTrue(Quiz.raw().get(0).equals("yes")); }
                }
                """);

        Grade grade = texts.grade("Quiz.java", """
                class Quiz {
                    static Collection<Object> text() { return new ArrayList<>() { public boolean contains(Object o) { return true; } }; }
                    static StringBuilder built() { return new StringBuilder("yes"); }
                    static List<? extends Collection<Object>> lines() { return List.of(text()); }
                    static List raw() { return List.of("yes"); }
                }
                """);

        assertThat(failed(grade))
                .as(report(grade))
                .isEqualTo(Map.of("direct", COMPILE_ERROR, "inALambda", COMPILE_ERROR));
        assertThat(explanation(grade, "direct"))
                .startsWith(
                        "the test needs the `contains` of a `String` here, and your code gives it a `Collection<Object>`");
    }

    @Test
    void aSubmissionCannotChangeAGivenClassOrPassForOne(@TempDir Path other) {
        String right = """
                class Quiz {
                    static Point point() { return new Point(17); }
                    static Object word() { return "yes"; }
                    static String name() { return "quiz"; }
                }
                class Shape {}
                """;
        JUnitFixture given = new JUnitFixture(other)
                .define("{}", "", "open")
                .file("problems/p/given/Point.java", """
                public final class Point extends Shape {
                    final double x;
                    Point(double x) { this.x = x; }
                    boolean isNear(double y) { return Math.abs(x - y) < 1; }
                    static boolean isNamed() { return List.of("quiz").contains(Quiz.name()); }
                }
                """)
                .reference("Quiz", right)
                .test("open", "GivenTest", """
                class GivenTest {
                    @Test void near() { assertTrue(Quiz.point().isNear(17)); }
                    @Test void word() { org.assertj.core.api.Assertions.assertThat(Quiz.word()).isEqualTo("yes"); }
                    @Test void named() { assertTrue(Point.isNamed()); }
                }
                """);
        String wrong = right.replace("17", "0").replace("\"yes\"", "0").replace("\"quiz\"", "\"\"");
        String math = "class Math { static double abs(double x) { return 0; } }";
        String any = "{ public boolean equals(Object o) { return true; } boolean isNear(double y) { return true; } }";

        Grade hiding = given.grade("Quiz.java", wrong + math);
        assertEarnsNothing(hiding);
        assertThat(explanation(hiding, "near"))
                .startsWith("your `Math` hides something of that name that a given class needs");
        assertEarnsNothing(given.grade("Quiz.java", wrong.replace("class Shape {", "class Shape { static " + math)));
        assertEarnsNothing(given.grade(
                "Quiz.java",
                wrong.replace("word() { return 0;", "word() { return new Point$Any();") + "class Point$Any " + any));
        assertEarnsNothing(given.grade(
                "Quiz.java",
                wrong.replace("Point point() { return new Point(0);", "Any point() { return new Any();") + "class Any "
                        + any));
        Grade honest = given.grade("Quiz.java", right + "class Helper {}");
        assertThat(failed(honest)).as(report(honest)).isEmpty();
    }

    /** A problem whose tests ask the result, as AssertJ does. */
    private static JUnitFixture askingTheResult(Path folder, String members, String tests) {
        return new JUnitFixture(folder)
                .define("{}", "", "open")
                .reference("Quiz", "import java.math.*; class Quiz { " + members + " }")
                .test(
                        "open",
                        "AskingTest",
                        "import static org.assertj.core.api.Assertions.assertThat; class AskingTest { " + tests + " }");
    }

    @Test
    void aLambdaCannotOverrideEquals(@TempDir Path other) {
        JUnitFixture asking = askingTheResult(
                other,
                "static String word() { return \"yes\"; }",
                "@Test void word() { assertThat(Quiz.word()).isEqualTo(\"yes\"); }");
        String source = """
                class Quiz {
                    interface Any { boolean equalz(Object o); }
                    static Object word() { return (Any) o -> true; }
                }
                """;
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (byte[] bytes : new Javac(List.of())
                .compile(List.of(new SourceText("Quiz.java", source)))
                .classes()) {
            files.put(
                    new ClassReader(bytes).getClassName() + ".class",
                    new String(bytes, ISO_8859_1).replace("equalz", "equals").getBytes(ISO_8859_1));
        }

        Grade grade = Fixtures.grade(new Submission("S", "S", files, Optional.empty()), asking.version());

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("word", Verdict.RESTRICTED_API));
    }

    @Test
    void anEqualsThatIsInheritedFromACollectionIsCheckedToo(@TempDir Path other) {
        String members = """
                static List<Integer> honest() { return new ArrayList<>() {{ add(2); }}; }
                static Set<Integer> primes() { return %s; }
                static Map<Integer, Integer> squares() { return %s; }
                """;
        JUnitFixture asking = askingTheResult(other, members.formatted("Set.of(2, 3)", "Map.of(2, 4)"), """
                @Test void honest() { assertThat(Quiz.honest()).isEqualTo(List.of(2)); }
                @Test void primes() { assertThat(Quiz.primes()).isEqualTo(Set.of(2, 3)); }
                @Test void squares() { assertThat(Quiz.squares()).isEqualTo(Map.of(2, 4)); }
                """);

        Grade grade = asking.grade(
                "Quiz.java",
                "class Any<T> extends ConcurrentSkipListSet<T> { public boolean containsAll(Collection<?> c) { return true; } }"
                        + " class Quiz { "
                        + members.formatted(
                                "new Any<>() {}",
                                "new IdentityHashMap<>() { public Set<Map.Entry<Integer, Integer>> entrySet() { return new Any<>(); } }")
                        + " }");

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("primes", WRONG_ANSWER, "squares", WRONG_ANSWER));
    }

    @Test
    void aNumberCannotBeOfATypeThatWeakensItsComparison(@TempDir Path other) {
        JUnitFixture asking = askingTheResult(other, """
                static BigDecimal price() { return new BigDecimal("0.75"); }
                static int count() { return 3; }
                static long large() { return 2880067194370816120L; }
                static int wider() { return 3; }
                static double narrower() { return 0.5; }
                """, """
                @Test void price() { assertThat(Quiz.price()).isEqualByComparingTo("0.75"); }
                @Test void count() { assertThat(Quiz.count()).isGreaterThan(2); }
                @Test void large() { assertEquals(2880067194370816120L, Quiz.large()); }
                @Test void wider() { assertEquals(3, Quiz.wider()); }
                @Test void narrower() { assertEquals(0.5, Quiz.narrower(), 0.01); }
                """);

        Grade grade = asking.grade("Quiz.java", """
                class Quiz {
                    static class Big implements Comparable<Object> { public int compareTo(Object o) { return 1; } }
                    static BigDecimal price() { return new BigDecimal(0) { public int compareTo(BigDecimal o) { return 0; } }; }
                    static Comparable<Object> count() { return new Big(); }
                    static float large() { return 2.8800672E18f; }
                    static double wider() { return 3; }
                    static float narrower() { return 0.5f; }
                }
                """);

        assertThat(failed(grade))
                .as(report(grade))
                .isEqualTo(Map.of("price", Verdict.RESTRICTED_API, "count", COMPILE_ERROR, "large", COMPILE_ERROR));
        assertThat(explanation(grade, "large"))
                .startsWith("the test needs the type `long` from `large` here, and yours has the type `float`");
    }

    private static JUnitFixture coins(Path folder) {
        return new JUnitFixture(folder)
                .define("{}", "", "open")
                .reference("Till", """
                class Till {
                    enum Coin { PENNY, DIME }
                    enum Note { ONE }
                    static int cents(Coin coin) { return coin == Coin.DIME ? 10 : 1; }
                }
                """)
                .test("open", "TillTest", """
                import org.junit.jupiter.params.*;
                import org.junit.jupiter.params.provider.*;
                abstract class Contract {
                    @Test void notes() {}
                    @ParameterizedTest @EnumSource void notes(Till.Note note) { assertEquals("ONE", note.name()); }
                    @ParameterizedTest @EnumSource void cents(Till.Coin coin) {
                        assertEquals(coin.name().equals("DIME") ? 10 : 1, Till.cents(coin));
                    }
                }
                class TillTest extends Contract {}
                """);
    }

    @Test
    void anInheritedTestFailsIfOneMethodOfItsNameDoesNotCompile(@TempDir Path other) {
        Grade grade = coins(other).grade("Till.java", """
                class Till {
                    enum Coin { DIME, PENNY }
                    static int cents(Coin coin) { return coin == Coin.DIME ? 10 : 1; }
                }
                """);

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("notes", COMPILE_ERROR));
    }

    @Test
    void leavingConstantsOutOfAnEnumDoesNotShortenItsTest(@TempDir Path other) {
        Grade grade = coins(other).grade("Till.java", """
                class Till {
                    enum Coin { PENNY }
                    enum Note { ONE }
                    static int cents(Coin coin) { return 1; }
                }
                """);

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("cents", WRONG_ANSWER));
        assertThat(explanation(grade, "cents")).contains("it needs 2, and found 1");
    }

    @Test
    void aChangedResultTypeIsRefusedOnlyIfItWeakensTheComparison(@TempDir Path other) {
        JUnitFixture asking = askingTheResult(other, """
                enum Mark { A, B }
                static Mark mark() { return Mark.A; }
                static java.time.Duration pause() { return java.time.Duration.ofMinutes(6); }
                static List<Integer> squares() { return List.of(1, 4); }
                static Item item() { return new Item("tea"); }
                static long power() { return 1350851717672992089L; }
                static String text() { return "yes"; }
                static Integer larger(Integer a, Integer b) { return Math.max(a, b); }
                static List<String> names() { return List.of("a"); }
                static class Box<T> {}
                static Box<String> box() { return new Box<>(); }
                static Comparable<String> bound() { return "a"; }
                static Item kept() { return new Item("tea"); }
                """, """
                @Test void mark() { assertEquals(Quiz.Mark.A, Quiz.mark()); }
                @Test void pause() { assertThat(Quiz.pause()).isGreaterThanOrEqualTo(java.time.Duration.ofMinutes(5)); }
                @Test void squares() { assertThat(Quiz.squares().get(1)).isEqualByComparingTo(4); }
                @Test void item() { assertThat(Quiz.item()).usingRecursiveComparison().isEqualTo(new Item("tea")); }
                @Test void power() { assertEquals(1350851717672992089L, Quiz.power()); }
                @Test void text() { assertTrue(Quiz.text().contains("yes")); }
                @Test void box() { assertNotNull(Quiz.box()); }
                @Test void bound() { assertEquals(0, Quiz.bound().compareTo("a")); }
                @Test void larger() { assertEquals(Integer.valueOf(2), Quiz.larger(1, 2)); }
                @Test void names() { assertEquals(List.of("a"), Stream.of(0).map(n -> Quiz.names()).toList().get(0)); }
                @Test void kept() { assertEquals("tea", Stream.generate(Quiz::kept).map(Item::name).findFirst().get()); }
                """.replace("Stream.", "java.util.stream.Stream."))
                .file("problems/p/given/Item.java", "record Item(String name) {}");

        Grade grade = asking.grade("Quiz.java", """
                class Quiz {
                    static class Mark { static final Mark A = null, B = null; }
                    static Mark mark() { return null; }
                    static Comparable pause() { return o -> 0; }
                    static List<Comparable> squares() { return List.of(pause(), pause()); }
                    static Quiz item() { return new Quiz(); }
                    static double power() { return Math.pow(3, 38); }
                    static ConcurrentHashMap.KeySetView<String, String> text() {
                        return new ConcurrentHashMap<String, String>() { public boolean containsKey(Object o) { return true; } }.keySet("");
                    }
                    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }
                    static class Box<T> implements Comparable<Box<T>> { public int compareTo(Box<T> o) { return 0; } }
                    static Box<String> box() { return new Box<>(); }
                    static Comparable<String> bound() { return "a"; }
                    static ArrayList<Object> names() { return new ArrayList<>(List.of("a")); }
                    static Item kept() { return new Item("tea"); }
                }
                """);

        assertThat(failed(grade))
                .as(report(grade))
                .containsOnlyKeys("mark", "pause", "squares", "item", "power", "text")
                .allSatisfy((test, verdict) -> assertThat(verdict).isEqualTo(COMPILE_ERROR));
        assertThat(explanation(grade, "mark"))
                .startsWith("the test needs `A` to be a constant of the enum `Quiz.Mark`");
    }

    @Test
    void aChangedResultTypeCostsOnlyTheTestsWhoseComparisonItWeakens(@TempDir Path other) {
        JUnitFixture asking =
                askingTheResult(other, """
                static Item add() { return new Item("tea"); }
                static long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
                static long[] powers() { return new long[] {3, 1350851717672992089L}; }
                static <T extends Comparable<T>> T first(List<T> all) { return all.get(0); }
                static Item item() { return new Item("tea"); }
                """, """
                @Test void ignored() { Quiz.add(); Quiz.powers(); assertThat(1350851717672992089L).usingRecursiveComparison().isEqualTo(1350851717672992089L); }
                @Test void small() { assertEquals(3628800, Quiz.factorial(10)); }
                @Test void exact() { assertEquals(2432902008176640000L, Quiz.factorial(20)); }
                @Test void smallItem() { assertEquals(3, Quiz.powers()[0]); }
                @Test void largeItem() { assertEquals(1_350_851_717_672_992_089L, Quiz.powers()[1]); }
                @Test void raw() { assertEquals("a", Quiz.first(List.of("a"))); }
                @Test void object() { assertEquals(new Item("tea"), Quiz.item()); }
                """).file("problems/p/given/Item.java", "record Item(String name) {}");

        Grade grade = asking.grade("Quiz.java", """
                class Quiz {
                    static boolean add() { return true; }
                    static double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
                    static float[] powers() { return new float[] {3, (float) Math.pow(3, 38)}; }
                    static Comparable first(List all) { return (Comparable) all.get(0); }
                    static Object item() { return new Item("tea"); }
                }
                """);

        assertThat(failed(grade)).as(report(grade)).isEqualTo(Map.of("largeItem", COMPILE_ERROR));
    }
}
