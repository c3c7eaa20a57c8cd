package org.queensjudge.internal.engine.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.queensjudge.internal.engine.junit.JUnitFixture.explanation;
import static org.queensjudge.internal.engine.junit.JUnitFixture.failed;
import static org.queensjudge.internal.engine.junit.JUnitFixture.report;
import static org.queensjudge.internal.model.result.Verdict.COMPILE_ERROR;
import static org.queensjudge.internal.model.result.Verdict.MEMORY_LIMIT_EXCEEDED;
import static org.queensjudge.internal.model.result.Verdict.RUNTIME_ERROR;
import static org.queensjudge.internal.model.result.Verdict.TIME_LIMIT_EXCEEDED;
import static org.queensjudge.internal.model.result.Verdict.WRONG_ANSWER;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.queensjudge.internal.model.result.CompileErrorPosition;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.result.Grade;

/** A fault in a submission costs only the tests that it touches. */
class JUnitFaultsIT {
    private static final String SHELF = """
            package library;
            import java.util.*;
            public class Shelf implements Counted {
                public static final int SIZE = 5;
                static int made;
                private final List<String> books = new ArrayList<>();
                public Shelf() { made++; }
                public void add(String title) { /*add*/ books.add(title); }
                public List<String> titles() { /*titles*/ return books; }
                public int count() { /*count*/ return books.size(); }
                public String first() throws Empty { /*first*/ if (books.isEmpty()) throw new Empty(); return books.get(0); }
                public static void open() { /*open*/ }
                public static void quick() { /*quick*/ }
                public static void quicker() { /*quicker*/ }
                public static void close() { /*close*/ }
            }
            """;
    private static final String EMPTY = "package library; public class Empty extends Exception {}";
    private static final String STACK =
            "package library; public class Stack<T> { public boolean isEmpty() { return true; } }";
    private static final String HEAD =
            "package library; import org.junit.jupiter.api.*; import java.util.*; import static org.assertj.core.api.Assertions.*;\n";

    @TempDir
    static Path root;

    private static JUnitFixture problem;

    @BeforeAll
    static void write() {
        problem = new JUnitFixture(root, "1s")
                .define("{}", "", "open")
                .reference("Shelf", SHELF)
                .reference("Empty", EMPTY)
                .reference("Stack", STACK)
                .file(
                        "problems/p/given/library/Counted.java",
                        "package library; public interface Counted { int count(); }")
                .file("problems/p/starter/library/Empty.java", EMPTY)
                .file("testdata/p/open/ShelfTest.java", HEAD + """
                @TestMethodOrder(MethodOrderer.MethodName.class)
                class ShelfTest {
                    static int ran;
                    private final Shelf shelf = new Shelf();
                    private Stack<String> stack = new Stack<>();
                    @Test void a() { ran++; assertThat(Shelf.SIZE).isEqualTo(5); }
                    @Test void b() { assertThat(shelf.titles()).isEmpty(); }
                    @Test void c() { shelf.add("x"); }
                    @Test void d() { assertThat(counted()).isZero(); }
                    @Test void e() { assertThatThrownBy(() -> shelf.first()).isInstanceOf(Empty.class); }
                    @Test void f() { assertThat(stack.isEmpty()).isTrue(); }
                    @Test void g() { assertThat(ran).isEqualTo(1); }
                    @Test void h() { assertThatThrownBy(() -> { titles(); throw new Error(); }).isInstanceOf(Error.class); }
                    private int counted() { return shelf.count(); }
                    private void titles() { new Shelf().titles(); }
                    @Nested @TestInstance(TestInstance.Lifecycle.PER_CLASS) class Opened {
                        @BeforeAll void open() { Shelf.open(); }
                        @Test void i() {}
                        @Test void j() {}
                    }
                }
                """)
                .file("testdata/p/open/TimedTest.java", HEAD + """
                class TimedTest {
                    @Test @Timeout(value = 100, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void k() { Shelf.quick(); }
                    @Test void l() { org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(java.time.Duration.ofMillis(100), () -> Shelf.quicker()); }
                    @AfterAll static void close() { Shelf.close(); }
                }
                class UndoneTest {
                    @Test void m() {}
                    @AfterAll @Timeout(value = 300, unit = java.util.concurrent.TimeUnit.MILLISECONDS) static void close() { Shelf.close(); }
                }
                """);
    }

    private static Grade grade(String shelf) {
        return problem.grade("Shelf.java", shelf, "Empty.java", EMPTY, "Stack.java", STACK);
    }

    @Test
    void aMisspeltMethodOrAMissingClassCostsTheTestsThatNeedIt() {
        Grade grade = problem.grade(
                "Shelf.java",
                SHELF.replace("titles()", "titels()")
                        .replace("add(String title)", "add(int title)")
                        .replace("books.add(title)", "books.add(\"\" + title)"));

        assertThat(failed(grade))
                .isEqualTo(Map.of("b", COMPILE_ERROR, "c", COMPILE_ERROR, "f", COMPILE_ERROR, "h", COMPILE_ERROR));
        assertThat(grade.cases()).hasSize(13);
        assertThat(explanation(grade, "b"))
                .startsWith("the test calls `Shelf.titles()`; you have `titels()`\nShelfTest.java:8");
        assertThat(explanation(grade, "c")).startsWith("the test calls `Shelf.add(String)`; you have `add(int)`");
        // The test imports java.util.*, whose Stack would pass.
        assertThat(explanation(grade, "f")).startsWith("the test uses the class `Stack`, which you do not have");
        // Empty.java comes from the starter, where it is complete.
        assertThat(grade.notes()).isEmpty();
    }

    @Test
    void testsAreCompiledAgainstEachSubmission() {
        Grade grade = grade(SHELF.replace("List<String> titles()", "ArrayList<String> titles()")
                .replace("final List<", "final ArrayList<")
                .replace("SIZE = 5", "SIZE = 6")
                .replace("public static void open", "public void open")
                .replace("public void add", "private void add"));

        assertThat(failed(grade))
                .isEqualTo(Map.of("a", WRONG_ANSWER, "c", COMPILE_ERROR, "i", COMPILE_ERROR, "j", COMPILE_ERROR));
        assertThat(explanation(grade, "c"))
                .startsWith("the test calls `void Shelf.add(String)`; you have `private void add(String)`");
        assertThat(explanation(grade, "i"))
                .startsWith("the test calls `static void Shelf.open()`; you have `void open()`")
                .endsWith("before the tests of its class.");
    }

    @Test
    void aLoopAnExitAnOverflowAndFullMemoryEachCostTheirOwnTests() {
        Grade grade = grade(SHELF.replace("/*add*/", "while (made > 0) {}")
                .replace("/*titles*/", "try { System.exit(0); } catch (Throwable t) {}")
                .replace("/*count*/", "if (made > 0) return count() + 1;")
                .replace(
                        "/*first*/",
                        "for (List<long[]> all = new ArrayList<>(); made > 0; ) all.add(new long[1 << 20]);"));

        assertThat(failed(grade))
                .isEqualTo(Map.of(
                        "b",
                        RUNTIME_ERROR,
                        "c",
                        TIME_LIMIT_EXCEEDED,
                        "d",
                        RUNTIME_ERROR,
                        "e",
                        MEMORY_LIMIT_EXCEEDED,
                        "h",
                        RUNTIME_ERROR));
        assertThat(explanation(grade, "b")).startsWith("called System.exit at Shelf.java:9");
        assertThat(explanation(grade, "c")).contains("it was at Shelf.java:8", "The test was at ShelfTest.java:9");
        assertThat(explanation(grade, "d")).startsWith("threw StackOverflowError at Shelf.java:10");
    }

    @Test
    void aFatalSetUpCostsItsClassAndAWrittenTimeOutStopsALoop() {
        Grade grade = grade(SHELF.replace(
                        "/*open*/",
                        "for (List<long[]> all = new ArrayList<>(); made > 0; ) all.add(new long[1 << 20]);")
                .replace("/*quick*/", "while (true) {}")
                .replace("/*quicker*/", "try { Thread.sleep(2500); } catch (InterruptedException e) {}"));

        assertThat(failed(grade))
                .isEqualTo(Map.of(
                        "i",
                        MEMORY_LIMIT_EXCEEDED,
                        "j",
                        MEMORY_LIMIT_EXCEEDED,
                        "k",
                        TIME_LIMIT_EXCEEDED,
                        "l",
                        TIME_LIMIT_EXCEEDED));
        assertThat(explanation(grade, "l"))
                .startsWith("took longer than the test's own time-out of 100 ms; it was at Shelf.java:14");
    }

    @Test
    void aWrittenTimeOutCountsThreadsThatEndAtOnce() {
        Grade grade = grade(SHELF.replace("/*quick*/", """
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                for (int i = 0; i < 3000; i++) {
                    Thread one = new Thread(() -> { while (clock.getCurrentThreadCpuTime() < 500_000) {} });
                    one.start();
                    try { one.join(); } catch (InterruptedException e) {}
                }
                """));

        assertThat(failed(grade)).isEqualTo(Map.of("k", TIME_LIMIT_EXCEEDED));
        assertThat(explanation(grade, "k")).startsWith("took longer than the test's own time-out of 100 ms");
    }

    @Test
    void aTearDownThatIsCloseToItsTimeOutIsRunAgainAndStillCounts() {
        Grade grade = grade(SHELF.replace("/*close*/", "try { Thread.sleep(500); } catch (InterruptedException e) {}"));

        assertThat(failed(grade)).isEqualTo(Map.of("m", TIME_LIMIT_EXCEEDED));
    }

    @Test
    void aThreadThatOneTestLeavesRunningCostsNoOther() {
        Grade grade = grade(SHELF.replace(
                        "/*quick*/",
                        "for (int i = 0; i < 4; i++) new Thread(() -> { while (true) { broken = true; } }).start(); while (!broken) {}")
                .replace("/*quicker*/", "while (broken) {}")
                .replace("static int made;", "static int made; static volatile boolean broken;"));

        assertThat(failed(grade)).doesNotContainKey("l");
    }

    @Test
    void aThreadThatEndsTheWorkerInATearDownCostsNoOtherTest() {
        Grade grade = grade(SHELF.replace(
                        "static int made;",
                        "static int made; static Thread left; static volatile boolean started, closing;")
                .replace("/*quick*/", """
                left = new Thread(() -> { started = true; while (!closing) java.util.concurrent.locks.LockSupport.park(); made = new long[1 << 28].length; });
                left.start();
                while (!started) Thread.yield();
                """)
                .replace("/*close*/", """
                if (left != null) { closing = true; left.interrupt(); try { left.join(); } catch (InterruptedException e) {} }
                """));

        assertThat(failed(grade)).as(report(grade)).isEmpty();
    }

    @Test
    void aThreadThatEndsTheWorkerAfterItsTestCostsNoOther() {
        Grade grade = grade(SHELF.replace("/*quick*/", """
                Thread test = Thread.currentThread();
                var started = new java.util.concurrent.atomic.AtomicBoolean();
                new Thread(() -> { started.set(true); while (test.getState() != Thread.State.WAITING) {} made = new long[1 << 28].length; }).start();
                while (!started.get()) {}
                """));

        assertThat(failed(grade)).as(report(grade)).doesNotContainKeys("l", "m");
    }

    @Test
    void aProjectIsTakenAsPeopleHandItIn() {
        Grade grade = problem.grade(
                "src/Shelf.java", SHELF.replace("package library;", "package com.me;"),
                "src/Shelf - Copy.java",
                        SHELF.replace("package library;", "package com.me;").replace("books.size()", "1"),
                "src/Stack.java", STACK.replace("package library;", ""),
                "src/Counted.java", "package library; public interface Counted { int count(); int more(); }",
                "src/Main.java", "class Main { void unfinished( }",
                "src/MyTest.java", "import org.junit.Test; public class MyTest { @Test public void mine() {} }",
                "notes.txt", "if (x) { y(); }");

        assertThat(failed(grade)).as(report(grade)).isEmpty();
        assertThat(grade.notes().toString())
                .as(report(grade))
                .contains(
                        "into the package library",
                        "Left out src/Shelf - Copy.java",
                        "Left out src/MyTest.java",
                        "exercise's own Counted",
                        "Left out src/Main.java, which");
    }

    @Test
    void anErrorInTheSubmissionItselfIsACompileErrorWithItsPlace() {
        Failure failure = grade(SHELF.replace("made++;", "made++")).failure().orElseThrow();

        assertThat(failure.explanation().summary()).isEqualTo("Shelf.java:7: ';' expected");
        assertThat(failure.places()).extracting(CompileErrorPosition::file).containsExactly("Shelf.java");
    }
}
