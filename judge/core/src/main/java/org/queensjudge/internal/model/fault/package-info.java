/** The three ways in which work fails without a submission being to blame: usage, a broken problem, the machine. */
@NullMarked
package org.queensjudge.internal.model.fault;

import org.jspecify.annotations.NullMarked;
