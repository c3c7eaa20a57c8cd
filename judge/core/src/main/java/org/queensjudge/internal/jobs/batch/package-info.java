/** Grades a class from a folder or a download, and can pick up where any earlier run stopped. */
@NullMarked
package org.queensjudge.internal.jobs.batch;

import org.jspecify.annotations.NullMarked;
