/** Gathers a submission's files into memory, within stated limits. It never writes. */
@NullMarked
package org.queensjudge.internal.load.submission;

import org.jspecify.annotations.NullMarked;
