/** Times implementations against each other, and reports the figures with their uncertainty. */
@NullMarked
package org.queensjudge.internal.jobs.compare;

import org.jspecify.annotations.NullMarked;
