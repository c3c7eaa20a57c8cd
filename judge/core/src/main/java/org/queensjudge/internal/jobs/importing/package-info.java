/** Makes a problem out of some Java and a pasted statement. Start at {@code Importer}. */
@NullMarked
package org.queensjudge.internal.jobs.importing;

import org.jspecify.annotations.NullMarked;
