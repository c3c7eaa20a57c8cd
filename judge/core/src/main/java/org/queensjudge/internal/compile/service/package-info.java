/** What runs in the compiler's JVM. */
@NullMarked
package org.queensjudge.internal.compile.service;

import org.jspecify.annotations.NullMarked;
