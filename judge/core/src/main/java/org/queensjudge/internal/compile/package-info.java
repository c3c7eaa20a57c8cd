/** Turns a submission into a program, in a child JVM that can be killed when a source is too much for javac. */
@NullMarked
package org.queensjudge.internal.compile;

import org.jspecify.annotations.NullMarked;
