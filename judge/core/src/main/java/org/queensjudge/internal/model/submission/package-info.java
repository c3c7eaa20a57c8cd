/** What one person handed in, and notes on how it was taken. */
@NullMarked
package org.queensjudge.internal.model.submission;

import org.jspecify.annotations.NullMarked;
