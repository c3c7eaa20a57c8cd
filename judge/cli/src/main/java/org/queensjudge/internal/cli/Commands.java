package org.queensjudge.internal.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The top of the command line. */
@Command(
        name = "judge",
        description = "Grades Java solutions that are written as a method or a class.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  judge problems",
            "  judge start subsets",
            "  judge grade Solution.java --problem subsets --watch",
            "  judge run Solution.java --input 'n = 5'",
            "  judge stress Solution.java --problem subsets",
            "  judge compare Solution.java",
            "  judge batch submissions.zip --out results",
            "  judge serve",
            "",
            "Exit codes: 0 all accepted; 1 something was rejected; 2 bad usage, bad problem data or a fault of the judge."
        })
final class Commands {
    private static final List<String> NAMES = List.of(
            "grade",
            "run",
            "stress",
            "compare",
            "batch",
            "problems",
            "show",
            "start",
            "new",
            "generate",
            "verify",
            "doctor",
            "submit",
            "serve",
            "work",
            "admin");

    @Mixin
    HelpOptions help = new HelpOptions();

    /** Building a subcommand takes reflection, and so time: only the one that is named is built, if one is. */
    static CommandLine parser(String[] args, Console console, Main.ServerCommands server) {
        CommandLine parser = new CommandLine(new Commands());
        for (String name : args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES) {
            parser.addSubcommand(name, command(name, console, server));
        }
        // A file's name may start with @.
        return parser.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    private static Object command(String name, Console console, Main.ServerCommands server) {
        return switch (name) {
            case "grade" -> new GradeCommand(console);
            case "run" -> new RunCommand(console);
            case "stress" -> new StressCommand(console);
            case "compare" -> new CompareCommand(console);
            case "batch" -> new BatchCommand(console);
            case "problems" -> new ProblemsCommand(console);
            case "show" -> new ShowCommand(console);
            case "start" -> new StartCommand(console);
            case "new" -> new NewCommand(console);
            case "generate" -> new GenerateCommand(console);
            case "verify" -> new VerifyCommand(console);
            case "submit" -> new SubmitCommand(console);
            case "serve", "work", "admin" -> server.named(name, console);
            default -> new DoctorCommand(console);
        };
    }
}
