/** Each format is a function of immutable results. */
@NullMarked
package org.queensjudge.internal.report;

import org.jspecify.annotations.NullMarked;
