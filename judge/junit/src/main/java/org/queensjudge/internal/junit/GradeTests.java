package org.queensjudge.internal.junit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.TestAbortedException;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.result.Feedback;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.report.TestEntry;

/** Turns a grade into tests. What they throw has no stack trace, since the judge's frames explain nothing. */
public final class GradeTests {
    private GradeTests() {}

    /** The first case with each verdict is explained in full, so that nine failures are not nine screens. */
    public static List<DynamicTest> of(Feedback grade) {
        Set<Verdict> explained = new HashSet<>();
        List<DynamicTest> tests = new ArrayList<>();
        for (TestEntry entry : TestEntry.of(grade)) {
            String name = grade.name() + " " + entry.name();
            String message = name + ": " + entry.verdict().label() + ": "
                    + (explained.add(entry.verdict()) ? entry.text() : entry.summary());
            tests.add(DynamicTest.dynamicTest(name, () -> {
                switch (entry.verdict()) {
                    case ACCEPTED -> {}
                    case SKIPPED -> throw bare(new TestAbortedException(message));
                    case JUDGE_ERROR -> throw bare(new JudgeFault(message));
                    default -> throw bare(new AssertionError(message));
                }
            }));
        }
        return tests;
    }

    static DynamicTest of(BrokenProblem broken) {
        return DynamicTest.dynamicTest("a problem can be read", () -> {
            throw broken;
        });
    }

    private static Throwable bare(Throwable thrown) {
        thrown.setStackTrace(new StackTraceElement[0]);
        return thrown;
    }
}
