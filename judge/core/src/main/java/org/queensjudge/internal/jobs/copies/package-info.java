/** Finds sources that are much alike, or that hold the answers. It only flags: no score depends on it. */
@NullMarked
package org.queensjudge.internal.jobs.copies;

import org.jspecify.annotations.NullMarked;
