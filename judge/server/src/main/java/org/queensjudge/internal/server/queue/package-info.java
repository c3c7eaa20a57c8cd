/** Work that is waiting or running, kept by db-scheduler in the site's database. */
@NullMarked
package org.queensjudge.internal.server.queue;

import org.jspecify.annotations.NullMarked;
