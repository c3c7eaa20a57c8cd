/** Results as JSON that reads back whole. */
@NullMarked
package org.queensjudge.internal.store;

import org.jspecify.annotations.NullMarked;
