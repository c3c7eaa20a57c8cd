/** Taking a submission, grading it, and showing it while it waits and once it is done. */
@NullMarked
package org.queensjudge.internal.server.submissions;

import org.jspecify.annotations.NullMarked;
