/** Internal. Wording and encodings that every stage shares. */
@NullMarked
package org.queensjudge.internal.text;

import org.jspecify.annotations.NullMarked;
