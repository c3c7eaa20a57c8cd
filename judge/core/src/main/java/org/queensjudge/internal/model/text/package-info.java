/** Wording and digests that every stage shares. */
@NullMarked
package org.queensjudge.internal.model.text;

import org.jspecify.annotations.NullMarked;
