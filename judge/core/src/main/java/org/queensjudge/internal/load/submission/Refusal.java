package org.queensjudge.internal.load.submission;

import java.io.IOException;

/** Files that cannot be graded as they are. The message is for whoever handed them in. */
public final class Refusal extends IOException {
    Refusal(String message) {
        super(message);
    }
}
