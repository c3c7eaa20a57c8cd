/** Timing accepted submissions against the references, and ranking them. */
@NullMarked
package org.queensjudge.internal.server.boards;

import org.jspecify.annotations.NullMarked;
