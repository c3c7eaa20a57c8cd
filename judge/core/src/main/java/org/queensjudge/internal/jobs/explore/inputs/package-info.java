/** Makes up inputs from their types and from examples, and makes them smaller. Nothing here runs any code. */
@NullMarked
package org.queensjudge.internal.jobs.explore.inputs;

import org.jspecify.annotations.NullMarked;
