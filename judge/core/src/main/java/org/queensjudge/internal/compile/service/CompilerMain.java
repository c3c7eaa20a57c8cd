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

    private static volatile boolean moreToCome;

    private CompilerMain() {}

    public static void main(String[] args) {
        if (List.of(args).contains(Compiler.GREET)) {
            System.out.write('\n');
            System.out.flush();
        }
        BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
        new Thread(null, () -> serve(requests), "javac", STACK_BYTES).start();
        // This thread only reads, so it notices the judge's death even while javac spins.
        try {
            DataInputStream in = new DataInputStream(System.in);
            while (true) {
                if (in.readByte() == Compiler.PRACTISE) {
                    moreToCome = true;
                } else {
                    requests.add(Wire.readRequest(in));
                }
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(BlockingQueue<Request> requests) {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        try {
            Javac forSubmissions = new Javac(List.of());
            // Loads javac's classes while the judge is still reading its options. In two steps, so that a request that
            // comes meanwhile waits only for work that it would need anyway.
            List<Source> warmUp = List.of(new Source("Warm.java", Practice.SOURCE));
            if (requests.isEmpty()) {
                forSubmissions.unparsable(warmUp);
            }
            if (requests.isEmpty()) {
                forSubmissions.compile(warmUp);
            }
            Practice practice = new Practice();
            while (true) {
                Request request =
                        practice.isOver() ? requests.take() : requests.poll(IDLE_MILLIS, TimeUnit.MILLISECONDS);
                if (request == null) {
                    // Someone is watching a file or running a server, so the next request is worth getting the JIT
                    // ready for.
                    while (moreToCome && !practice.isOver() && requests.isEmpty()) {
                        practice.once(forSubmissions);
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
