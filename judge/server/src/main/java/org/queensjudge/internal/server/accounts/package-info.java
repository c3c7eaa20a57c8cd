/** Users, their passwords, and the secrets that stand for them. */
@NullMarked
package org.queensjudge.internal.server.accounts;

import org.jspecify.annotations.NullMarked;
