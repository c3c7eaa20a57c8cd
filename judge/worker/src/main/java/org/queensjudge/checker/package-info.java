/** Public API for a problem's {@code Checker.java}. */
@NullMarked
package org.queensjudge.checker;

import org.jspecify.annotations.NullMarked;
