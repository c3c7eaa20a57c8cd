/** Reads problems and their test data, and refuses what is missing or malformed. */
@NullMarked
package org.queensjudge.internal.load.problem;

import org.jspecify.annotations.NullMarked;
