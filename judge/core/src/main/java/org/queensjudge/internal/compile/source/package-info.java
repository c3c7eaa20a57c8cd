/** Source text, javac, and an outline that still works on text that javac cannot parse. */
@NullMarked
package org.queensjudge.internal.compile.source;

import org.jspecify.annotations.NullMarked;
