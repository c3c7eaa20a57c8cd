package org.queensjudge.internal.report;

/** Hears how far a long job has come. */
public interface Progress {
    Progress NONE = (done, total, what) -> {};

    void reached(int done, int total, String what);
}
