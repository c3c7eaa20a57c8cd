package org.queensjudge.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/**
 * The entry point of the worker, the process that runs a submission.
 *
 * <p>Standard input brings one {@link CompiledProgram}, its {@link CallPlan}, and then any number of {@link
 * CallRequest}s. Standard output carries {@link FrameKind frames} back, and standard error is left to the JVM. Each
 * call runs on a new thread, so the main thread is always reading. It ends the process when the pipe closes, so a
 * worker never outlives the judge.
 */
public final class WorkerMain {
    private WorkerMain() {}

    public static void main(String[] args) {
        try {
            serve(new DataInputStream(System.in));
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        } catch (Throwable e) {
            e.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
            Runtime.getRuntime().halt(1);
        }
    }

    private static void serve(DataInputStream in)
            throws IOException, InterruptedException, ReflectiveOperationException {
        FrameWriter frameWriter = FrameWriter.INSTANCE;
        ThreadMonitor threads = new ThreadMonitor(frameWriter, FixedLimits.THREADS);
        JudgeClockControl clock = new JudgeClockControl(frameWriter);
        frameWriter.send(FrameKind.READY);
        CallPreloader.run(frameWriter);
        LoadedProgram program = new LoadedProgram(CompiledProgram.read(in), CallPlan.read(in));
        Thread solutionThread = new Thread();
        while (true) {
            byte command = in.readByte();
            if (command == CallRequest.GO_ON) {
                clock.answered();
                continue;
            } else if (command == CallRequest.VARIANT) {
                program = program.replacedBy(ProgramVariant.read(in));
                continue;
            } else if (command == CallRequest.RUN_MAIN) {
                ProgramWorker.serve(program, in, clock, threads);
            } else if (command == CallRequest.WHERE) {
                frameWriter.sendLast(FrameKind.WHERE, TraceEncoder.whereIs(solutionThread));
            }
            CallRequest call = CallRequest.read(in);
            solutionThread.join();
            program = call.keepStatics() ? program : program.reloaded();
            Runnable runner = call.series() > 0
                    ? new InputSeriesRunner(program, call, in, clock, threads)
                    : new CallRunner(program, call, in, clock, threads);
            solutionThread = new Thread(null, runner, "solution", FixedLimits.STACK_BYTES);
            solutionThread.start();
        }
    }
}
