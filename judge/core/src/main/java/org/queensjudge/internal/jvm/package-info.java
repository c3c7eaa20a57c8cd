/** Internal. Starts and watches the judge's child JVMs: the compiler and the workers. */
@NullMarked
package org.queensjudge.internal.jvm;

import org.jspecify.annotations.NullMarked;
