/** Problems as versions in the database, where they come from, and how they are listed. */
@NullMarked
package org.queensjudge.internal.server.problems;

import org.jspecify.annotations.NullMarked;
