/** {@link org.queensjudge.internal.engine.grade.Judge} leads a submission through the stages, to a verdict and a score. */
@NullMarked
package org.queensjudge.internal.engine.grade;

import org.jspecify.annotations.NullMarked;
