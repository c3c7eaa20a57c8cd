/** Public API: grade a solution as JUnit 5 tests. Start at {@link org.queensjudge.junit.QueensJudge}. */
@NullMarked
package org.queensjudge.junit;

import org.jspecify.annotations.NullMarked;
