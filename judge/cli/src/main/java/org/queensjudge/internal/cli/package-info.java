/** The command line: options in, reports and exit codes out. */
@NullMarked
package org.queensjudge.internal.cli;

import org.jspecify.annotations.NullMarked;
