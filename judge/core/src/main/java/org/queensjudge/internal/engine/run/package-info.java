/** Calls a program in worker JVMs and reports facts. It knows nothing of answers or verdicts. */
@NullMarked
package org.queensjudge.internal.engine.run;

import org.jspecify.annotations.NullMarked;
