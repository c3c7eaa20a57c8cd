/** The database: connections, migrations, backups. */
@NullMarked
package org.queensjudge.internal.server.storage;

import org.jspecify.annotations.NullMarked;
