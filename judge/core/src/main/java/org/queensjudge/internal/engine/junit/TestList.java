package org.queensjudge.internal.engine.junit;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.compile.junit.TestOutline;

/**
 * The tests of one group, as running them on the reference showed.
 *
 * @param tests in the order in which they ran
 * @param leftOut the keys of the tests that are disabled, or that were skipped or aborted on the reference
 */
public record TestList(TestOutline outline, List<ListedTest> tests, List<String> leftOut) {
    /**
     * One test method.
     *
     * @param key its class's binary name, {@code #}, and its name
     * @param selectedClass the class that is run in order to run it, such as the class around a nested one
     * @param engines the ids of the JUnit engines that run it
     * @param runs how many times JUnit came to it, which is more than once in a parameterised class
     * @param leastInvocations how many of its invocations have to pass
     * @param aborted the unique ids of the invocations that were aborted or skipped
     * @param hasFalseEquals whether the reference's {@code equals} was true for an object that disagreed
     */
    public record ListedTest(
            String key,
            String selectedClass,
            Set<String> engines,
            String displayName,
            List<String> tags,
            int runs,
            int leastInvocations,
            Set<String> aborted,
            boolean hasFalseEquals) {
        String className() {
            return StringUtils.substringBefore(key, '#');
        }

        String methodName() {
            return StringUtils.substringAfter(key, '#');
        }

        /** Whether it is a test of this class, or of a class inside it. */
        boolean isIn(String binaryName) {
            return selectedClass.equals(binaryName) || (className() + "$").startsWith(binaryName + "$");
        }
    }
}
