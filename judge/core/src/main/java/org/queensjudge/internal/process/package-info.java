/** Starts and watches the judge's child JVMs: the compiler and the workers. */
@NullMarked
package org.queensjudge.internal.process;

import org.jspecify.annotations.NullMarked;
