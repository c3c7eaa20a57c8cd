/** Runs submitted code and reports facts. It uses no lambdas, as linking the first costs a JVM 20 ms. */
@NullMarked
package org.queensjudge.internal.worker;

import org.jspecify.annotations.NullMarked;
