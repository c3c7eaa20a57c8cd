package org.queensjudge.internal.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.jobs.authoring.Templates;
import org.queensjudge.internal.load.problem.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a small problem to build a new one from.",
        footerHeading = "%nExamples:%n",
        footer = "  judge new two-sum")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "ID", description = "The new problem's id.")
    String id = "";

    NewCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        List<Path> files = Templates.problem(root != null ? Disk.path(root) : defaultRoot(), id);
        console.print(files.stream().map(file -> "wrote " + file + "\n").collect(joining())
                + "Edit these, then run generate " + id + " and verify " + id + ".\n");
        return 0;
    }

    /** Inside a checkout its root; anywhere else the current folder, which then has problems of its own. */
    private static Path defaultRoot() {
        Workspace workspace = WORKSPACES.locate(null);
        return workspace.holdsCurrentFolder() ? workspace.root() : Path.of("");
    }
}
