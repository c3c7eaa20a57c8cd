/** What whoever runs a site looks at: its health, its metrics, its queue. */
@NullMarked
package org.queensjudge.internal.server.operations;

import org.jspecify.annotations.NullMarked;
