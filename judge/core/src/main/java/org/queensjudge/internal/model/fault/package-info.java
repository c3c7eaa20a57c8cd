/** The two ways in which a run fails without a submission being to blame. */
@NullMarked
package org.queensjudge.internal.model.fault;

import org.jspecify.annotations.NullMarked;
