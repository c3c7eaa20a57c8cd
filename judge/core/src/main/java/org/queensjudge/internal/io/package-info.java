/** Files, text and JSON, with every failure worded as one sentence. */
@NullMarked
package org.queensjudge.internal.io;

import org.jspecify.annotations.NullMarked;
