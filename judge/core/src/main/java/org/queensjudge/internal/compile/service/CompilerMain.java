package org.queensjudge.internal.compile.service;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import org.queensjudge.checker.Finding;
import org.queensjudge.internal.compile.CompileRequest;
import org.queensjudge.internal.compile.CompilerCall;
import org.queensjudge.internal.compile.CompilerProcess;
import org.queensjudge.internal.compile.CompilerProtocol;
import org.queensjudge.internal.compile.junit.ClassesRequest;
import org.queensjudge.internal.compile.junit.TestsCompiler;
import org.queensjudge.internal.compile.junit.TestsRequest;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.compile.studenttests.StudentTestsRequest;
import org.queensjudge.internal.compile.studenttests.TestedCodeRequest;
import org.queensjudge.internal.io.RecordCodec;

/**
 * The main class of the compiler process. It reads requests from standard input and writes results to standard output,
 * until its input ends.
 */
public final class CompilerMain {
    private static final long STACK_BYTES = 16L << 20;

    private static final long IDLE_MILLIS = 1000;
    private static final long FIRST_REQUEST_MILLIS = 100;

    private static volatile boolean moreToCome;

    private CompilerMain() {}

    public static void main(String[] args) {
        if (List.of(args).contains(CompilerProcess.GREET)) {
            System.out.write('\n');
            System.out.flush();
        }
        BlockingDeque<Object> requests = new LinkedBlockingDeque<>();
        new Thread(null, () -> serve(requests), "javac", STACK_BYTES).start();
        // This thread only reads, so it notices that the judge has exited even while javac is busy.
        try {
            DataInputStream in = new DataInputStream(System.in);
            while (true) {
                switch (CompilerCall.Kind.values()[in.readByte()]) {
                    case WARM_UP -> moreToCome = true;
                    case METHODS -> requests.add(CompilerProtocol.readRequest(in));
                    case CLASSES -> requests.add(RecordCodec.read(ClassesRequest.class, in));
                    case TESTS -> requests.add(RecordCodec.read(TestsRequest.class, in));
                    case TESTED_CODE -> requests.add(RecordCodec.read(TestedCodeRequest.class, in));
                    case STUDENT_TESTS -> requests.add(RecordCodec.read(StudentTestsRequest.class, in));
                }
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(BlockingDeque<Object> requests) {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        try {
            Javac forSubmissions = new Javac(List.of());
            // Load javac's classes while the judge is still reading its options. Parsing is nearly all work that a
            // request needs anyway. Compiling is not, so it is left out if a request follows soon.
            List<SourceText> warmUp = List.of(new SourceText("Warm.java", CompilerWarmUp.SOURCE));
            if (requests.isEmpty()) {
                forSubmissions.unparsable(warmUp);
            }
            Object first = requests.poll(FIRST_REQUEST_MILLIS, TimeUnit.MILLISECONDS);
            if (first == null) {
                forSubmissions.compile(warmUp);
            } else {
                requests.addFirst(first);
            }
            TestsCompiler tests = null;
            StudentTestsCompiler studentTests = null;
            CompilerWarmUp compilerWarmUp = new CompilerWarmUp();
            while (true) {
                Object request =
                        compilerWarmUp.isOver() ? requests.take() : requests.poll(IDLE_MILLIS, TimeUnit.MILLISECONDS);
                if (request == null) {
                    // Under --watch or on a server more requests will come, so warm up the JIT for them.
                    while (moreToCome && !compilerWarmUp.isOver() && requests.isEmpty()) {
                        compilerWarmUp.once(forSubmissions);
                    }
                } else if (request instanceof CompileRequest methods) {
                    boolean trusted = methods.role() == CompileRequest.Role.PROBLEM_CODE;
                    CompilerProtocol.write(
                            new SubmissionCompiler(
                                            methods, trusted ? new Javac(List.of(Finding.class)) : forSubmissions)
                                    .run(),
                            out);
                } else if (request instanceof ClassesRequest classes) {
                    CompilerProtocol.write(new ClassesCompiler(classes, forSubmissions).run(), out);
                } else if (request instanceof TestsRequest instructors) {
                    tests = tests != null ? tests : new TestsCompiler(forSubmissions);
                    RecordCodec.write(tests.compile(instructors), out);
                    out.flush();
                } else {
                    studentTests = studentTests != null ? studentTests : new StudentTestsCompiler(forSubmissions);
                    studentTests.answer(request, out);
                }
            }
        } catch (StackOverflowError | Javac.Crash tooComplex) {
            Runtime.getRuntime().halt(CompilerProcess.OVERFLOW_EXIT);
        } catch (Throwable e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }
}
