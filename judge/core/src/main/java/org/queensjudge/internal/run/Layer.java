package org.queensjudge.internal.run;

import java.util.Locale;

/** The layers of isolation. */
public enum Layer {
    PROCESS,
    API,
    KERNEL;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
