/** Tells who handed in what, from the names in a download. */
@NullMarked
package org.queensjudge.internal.load.download;

import org.jspecify.annotations.NullMarked;
