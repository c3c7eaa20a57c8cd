/** Internal. The jobs of those who set exercises and of those who start them. */
@NullMarked
package org.queensjudge.internal.authoring;

import org.jspecify.annotations.NullMarked;
