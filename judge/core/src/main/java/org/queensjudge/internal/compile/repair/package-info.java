/** Repairs to how a solution is packaged, tried only after a compile fails. None may change what it does. */
@NullMarked
package org.queensjudge.internal.compile.repair;

import org.jspecify.annotations.NullMarked;
