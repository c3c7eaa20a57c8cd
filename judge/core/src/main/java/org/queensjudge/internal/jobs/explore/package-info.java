/** Runs a submission on inputs of its author's choosing. */
@NullMarked
package org.queensjudge.internal.jobs.explore;

import org.jspecify.annotations.NullMarked;
