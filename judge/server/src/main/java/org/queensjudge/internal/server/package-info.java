/** The online judge: {@link org.queensjudge.internal.server.Site} wires its features, each of which has a package. */
@NullMarked
package org.queensjudge.internal.server;

import org.jspecify.annotations.NullMarked;
