package org.queensjudge.internal.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.process.Jvm;

/** How a confined process starts, shown with C programs. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SandboxIT {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsTheLayer() {
        try (Sandbox sandbox = new Sandbox(List.of())) {
            output(sandbox.start(new ProcessBuilder(Jvm.executable(), "--version")));
        } catch (IOException e) {
            Fixtures.needs(false, "Landlock and seccomp: " + e.getMessage());
        }
    }

    /** The loader is the one program outside the JDK that may be executed, and it runs what it can read. */
    private static ProcessBuilder loading(Path program) throws IOException {
        Path loader = JvmFiles.executable().stream()
                .filter(path -> Disk.name(path).startsWith("ld-"))
                .findFirst()
                .orElseThrow();
        return new ProcessBuilder(loader.toString(), program.toString())
                .directory(program.getParent().toFile());
    }

    private static String output(Process process) throws IOException {
        process.getOutputStream().close();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    /** Without SVE the kernel answers EINVAL, which still shows that the call got past the filter. */
    @Test
    void theVectorLengthCanBeReadAndSet() throws Exception {
        Path program = Gcc.build(folder, """
                #include <errno.h>
                #include <stdio.h>
                #include <sys/prctl.h>
                void try(int option) { puts(prctl(option, 16L, 0L, 0L, 0L) < 0 && errno == EPERM ? "refused" : "asked"); }
                int main(void) { try(PR_SVE_GET_VL); try(PR_SVE_SET_VL); try(PR_GET_DUMPABLE); }
                """);
        try (Sandbox sandbox = new Sandbox(List.of(program))) {
            assertThat(output(sandbox.start(loading(program)))).isEqualTo("asked\nasked\nrefused\n");
        }
    }
}
