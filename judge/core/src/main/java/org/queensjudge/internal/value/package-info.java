/** Internal. Inputs and results as data: their types, their order and their JSON form. */
@NullMarked
package org.queensjudge.internal.value;

import org.jspecify.annotations.NullMarked;
