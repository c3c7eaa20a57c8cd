package org.queensjudge.internal.server.submissions;

import org.jspecify.annotations.Nullable;

/**
 * Where a submission is.
 *
 * @param queuePosition from 1 while it is queued
 * @param waiting why it is queued, if that is more than its turn not having come
 * @param caseCount how many cases it has, while it is running
 */
record Status(long id, String status, @Nullable Integer queuePosition, String waiting, int caseCount) {
    static Status queued(long id, int place, String waiting) {
        return new Status(id, "queued", place, waiting, 0);
    }

    static Status running(long id, int caseCount) {
        return new Status(id, "running", null, "", caseCount);
    }

    static Status done(long id) {
        return new Status(id, "done", null, "", 0);
    }
}
