/** The jobs of those who set exercises and of those who start them. */
@NullMarked
package org.queensjudge.internal.jobs.authoring;

import org.jspecify.annotations.NullMarked;
