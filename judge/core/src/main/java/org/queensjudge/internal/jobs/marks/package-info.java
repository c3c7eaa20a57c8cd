/** Reads an instructor's spreadsheets, and puts marks into their gradebook. */
@NullMarked
package org.queensjudge.internal.jobs.marks;

import org.jspecify.annotations.NullMarked;
