/** Works on class files: finds the method, plants the allow-list's guards and spots static state. */
@NullMarked
package org.queensjudge.internal.compile.bytecode;

import org.jspecify.annotations.NullMarked;
