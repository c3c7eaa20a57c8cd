package org.queensjudge.internal.server.cli;

import org.queensjudge.internal.cli.Main;

/** The entry point of the server's jar, which has every other command too. */
public final class ServerMain {
    private ServerMain() {}

    public static void main(String[] args) {
        Main.launch(
                args, (name, console) -> name.equals("serve") ? new ServeCommand(console) : AdminCommands.of(console));
    }
}
