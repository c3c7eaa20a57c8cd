/** Inputs and results as data: their types and their order. */
@NullMarked
package org.queensjudge.internal.model.value;

import org.jspecify.annotations.NullMarked;
