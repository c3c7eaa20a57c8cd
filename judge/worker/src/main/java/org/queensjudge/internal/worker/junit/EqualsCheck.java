package org.queensjudge.internal.worker.junit;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.worker.junit.StepReport.Field;

/**
 * Notes when a submitted {@code equals} tells a test that it is equal to an object which disagrees. AssertJ and Hamcrest
 * ask the submission's result whether it equals the expected value, so one that always said yes would pass.
 */
public final class EqualsCheck {
    /** The objects whose comparison is being checked on this thread. */
    private static final ThreadLocal<Object[]> COMPARING = new ThreadLocal<>();

    private static volatile Set<String> submitted = Set.of();
    private static @Nullable List<String> falseEquals;

    private EqualsCheck() {}

    static void setSubmittedClasses(Set<String> binaryNames) {
        submitted = binaryNames;
    }

    /** Is called at the start of each submitted {@code equals}, to ask whether {@link #checkedEquals} is needed. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean needsCheck(Object self, @Nullable Object other) {
        if (other == null || self.getClass().isInstance(other) || hasSubmittedEquals(other)) {
            return false;
        }
        Object[] pair = COMPARING.get();
        return pair == null || pair[0] != self || pair[1] != other;
    }

    /** Asking such an object proves nothing. An enum cannot have an {@code equals} of its own. */
    private static boolean hasSubmittedEquals(Object other) {
        return !(other instanceof Enum<?>)
                && submitted.contains(other.getClass().getName());
    }

    /** Runs a submitted {@code equals}. The other object is asked first, before the submitted one can copy from it. */
    public static boolean checkedEquals(Object self, Object other) {
        Object[] outer = COMPARING.get();
        COMPARING.set(new Object[] {self, other});
        try {
            boolean agrees = agrees(other, self);
            boolean equal = self.equals(other);
            if (equal && !agrees && !isAskedBySubmission()) {
                synchronized (EqualsCheck.class) {
                    falseEquals =
                            List.of(self.getClass().getName(), other.getClass().getName());
                }
            }
            return equal;
        } finally {
            COMPARING.set(outer);
        }
    }

    /** The test did not ask for this comparison, so an exception in it must not reach the test. */
    private static boolean agrees(Object other, Object self) {
        try {
            return other.equals(self);
        } catch (RuntimeException cannotCompare) {
            return false;
        }
    }

    /** A right solution may compare a book with a title. The caller is the first frame after {@code equals} that is not the JDK's. */
    private static boolean isAskedBySubmission() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                        .dropWhile(type -> type == EqualsCheck.class)
                        .skip(1)
                        .filter(type -> !type.getModule().isNamed())
                        .findFirst())
                .filter(caller -> submitted.contains(caller.getName()))
                .isPresent();
    }

    /** Moves what has been noted into a report. */
    static synchronized void moveTo(StepReport report) {
        if (falseEquals != null) {
            report.with(Field.FALSE_EQUALS, falseEquals);
        }
        falseEquals = null;
    }
}
