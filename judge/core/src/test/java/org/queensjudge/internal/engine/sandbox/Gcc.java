package org.queensjudge.internal.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.queensjudge.internal.Fixtures;

/** Builds small C programs against the system's headers. */
final class Gcc {
    private Gcc() {}

    static Path build(Path folder, String source) throws IOException, InterruptedException {
        Fixtures.needs(
                Fixtures.onPath("gcc").isPresent() && Files.exists(Path.of("/usr/include/linux/landlock.h")),
                "gcc and Linux's headers");
        Path program = folder.resolve("program");
        Process gcc = new ProcessBuilder(
                        "gcc",
                        "-o",
                        program.toString(),
                        Fixtures.write(folder.resolve("program.c"), source).toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(gcc.getInputStream().readAllBytes(), UTF_8);
        assertThat(gcc.waitFor()).as(said).isZero();
        return program;
    }
}
