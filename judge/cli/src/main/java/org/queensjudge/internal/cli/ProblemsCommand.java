package org.queensjudge.internal.cli;

import java.util.List;
import org.queensjudge.internal.load.problem.Workspace;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.report.Table;
import picocli.CommandLine.Command;

@Command(description = "List the problems.", footerHeading = "%nExamples:%n", footer = "  judge problems")
final class ProblemsCommand extends Subcommand {
    ProblemsCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        Table table = new Table(3);
        for (Problem problem : Workspace.locate(rootPath()).problems()) {
            table.add(List.of(problem.id(), problem.title(), problem.contract().toString()));
        }
        console.print(Printable.lines(table.toString()));
        return 0;
    }
}
