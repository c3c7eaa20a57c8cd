/** The larger jobs, each built on one judge. */
@NullMarked
package org.queensjudge.internal.jobs;

import org.jspecify.annotations.NullMarked;
