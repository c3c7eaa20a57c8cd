/** Internal. Reads problems and their test data, and refuses what is missing or malformed. */
@NullMarked
package org.queensjudge.internal.problem;

import org.jspecify.annotations.NullMarked;
