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

    @Test
    void aListenerThatIsThereAlreadyIsExplained() throws Exception {
        Path supervisor = Gcc.build(folder, """
                #include <fcntl.h>
                #include <linux/filter.h>
                #include <linux/seccomp.h>
                #include <sys/prctl.h>
                #include <sys/syscall.h>
                #include <unistd.h>
                int main(int count, char **arguments) {
                    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
                    struct sock_fprog filter = {1, &allow};
                    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
                    int listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter);
                    return fcntl(listener, F_SETFD, 0) || execv(arguments[1], arguments + 1);
                }
                """);
        ProcessBuilder judge = judge(supervisor);
        judge.command().add(0, supervisor.toString());
        assertThat(output(judge.start()))
                .contains("another program already supervises", "networkingMode=NAT")
                .hasLineCount(1);
    }

    private static ProcessBuilder judge(Path program) {
        return new ProcessBuilder(
                Jvm.executable(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                OneStart.class.getName(),
                program.toString());
    }

    /** A judge that starts one program, and prints its output or why it did not start. */
    static final class OneStart {
        private OneStart() {}

        public static void main(String[] args) {
            Path program = Path.of(args[0]);
            try (Sandbox sandbox = new Sandbox(List.of(program))) {
                System.out.print(output(sandbox.start(loading(program))));
            } catch (IOException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
