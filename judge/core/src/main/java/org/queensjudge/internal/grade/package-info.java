/** Internal. {@link org.queensjudge.internal.grade.Judge} leads a submission through the stages, to a verdict and a score. */
@NullMarked
package org.queensjudge.internal.grade;

import org.jspecify.annotations.NullMarked;
