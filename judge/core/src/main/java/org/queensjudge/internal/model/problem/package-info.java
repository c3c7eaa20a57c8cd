/** What a problem asks for, and the versions of it that submissions are graded against. */
@NullMarked
package org.queensjudge.internal.model.problem;

import org.jspecify.annotations.NullMarked;
