/** The {@code kernel} layer: Landlock and seccomp around a worker, with no privileges needed. */
@NullMarked
package org.queensjudge.internal.engine.sandbox;

import org.jspecify.annotations.NullMarked;
