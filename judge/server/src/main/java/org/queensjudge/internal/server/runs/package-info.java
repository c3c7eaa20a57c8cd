/** Trying a source on the examples or on one's own input. A run is no submission, and is not kept. */
@NullMarked
package org.queensjudge.internal.server.runs;

import org.jspecify.annotations.NullMarked;
