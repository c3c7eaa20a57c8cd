/** Courses, their people and assignments, and the marks that follow from the submissions. */
@NullMarked
package org.queensjudge.internal.server.courses;

import org.jspecify.annotations.NullMarked;
