/** The commands that only the server's jar has. */
@NullMarked
package org.queensjudge.internal.server.cli;

import org.jspecify.annotations.NullMarked;
