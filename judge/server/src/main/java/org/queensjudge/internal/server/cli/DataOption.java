package org.queensjudge.internal.server.cli;

import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.server.storage.DataFolder;
import picocli.CommandLine.Option;

/** Which site a command is about. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The site's folder; judge-data by default.")
    String data = "judge-data";

    DataFolder folder() {
        return new DataFolder(Disk.path(data));
    }
}
