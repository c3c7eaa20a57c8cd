package org.queensjudge.internal.compile.service;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.queensjudge.checker.Finding;
import org.queensjudge.internal.compile.Compiler;
import org.queensjudge.internal.compile.Request;
import org.queensjudge.internal.compile.Wire;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.Source;

/** The compiler process: requests on standard input, compilations on standard output. It ends when its input does. */
public final class CompilerMain {
    private static final long STACK_BYTES = 16L << 20;

    private static final long IDLE_MILLIS = 1000;
    private static final int PRACTICE_COMPILES = 40;

    /** Loads javac's classes while the judge is still reading its options, and warms the JIT while it is idle. */
    private static final String WARM_UP = """
            class Warm {
                List<String> up(int n) {
                    List<String> all = new ArrayList<>();
                    for (int i = 0; i < n; i++) {
                        char[] row = new char[Math.abs(i)];
                        Arrays.fill(row, '.');
                        all.add(new StringBuilder(new String(row) + i).toString());
                    }
                    return all;
                }
            }
            """;

    private static volatile boolean moreToCome;

    private CompilerMain() {}

    public static void main(String[] args) {
        BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
        new Thread(null, () -> serve(requests), "javac", STACK_BYTES).start();
        // This thread only reads, so it notices the judge's death even while javac spins.
        try {
            DataInputStream in = new DataInputStream(System.in);
            while (true) {
                moreToCome = in.readBoolean();
                requests.add(Wire.readRequest(in));
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(BlockingQueue<Request> requests) {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        try {
            Javac forSubmissions = new Javac(List.of());
            // In two steps, so that a request that comes meanwhile waits only for work that it would need anyway.
            List<Source> warmUp = List.of(new Source("Warm.java", WARM_UP));
            if (requests.isEmpty()) {
                forSubmissions.unparsable(warmUp);
            }
            if (requests.isEmpty()) {
                forSubmissions.compile(warmUp);
            }
            int practice = PRACTICE_COMPILES;
            while (true) {
                Request request = moreToCome && practice > 0
                        ? requests.poll(IDLE_MILLIS, TimeUnit.MILLISECONDS)
                        : requests.take();
                if (request == null) {
                    // Someone is watching a file or running a server, so the next request is worth getting the JIT
                    // ready for.
                    for (; practice > 0 && requests.isEmpty(); practice--) {
                        forSubmissions.compile(warmUp);
                    }
                    continue;
                }
                boolean trusted = request.role() == Request.Role.PROBLEM_CODE;
                Wire.write(new Build(request, trusted ? new Javac(List.of(Finding.class)) : forSubmissions).run(), out);
            }
        } catch (StackOverflowError | Javac.Crash tooComplex) {
            Runtime.getRuntime().halt(Compiler.OVERFLOW_EXIT);
        } catch (Throwable e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }
}
