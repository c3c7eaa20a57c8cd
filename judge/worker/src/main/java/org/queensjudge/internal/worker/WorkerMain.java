package org.queensjudge.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * The worker process. Standard input brings one {@link Program}, its {@link Plan} and then any number of {@link Call}s; standard output
 * carries {@link Frame}s back; standard error is the JVM's own. Each call runs on a thread of its own, so this one is
 * always reading, and ends the process when the judge's end of the pipe closes, however the judge died.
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
        Channel channel = Channel.INSTANCE;
        Threads threads = new Threads(channel);
        Clock clock = new Clock(channel);
        channel.send(Frame.READY);
        // The first call would have to load all this, and until the program comes there is nothing else to do.
        Capture.install(channel, 0);
        ValueWriter.write(List.of(List.of("", 0)), OutputStream.nullOutputStream());
        LoadedProgram program = new LoadedProgram(Program.read(in), Plan.read(in));
        Thread solver = new Thread();
        while (true) {
            byte order = in.readByte();
            if (order == Call.GO_ON) {
                clock.answered();
                continue;
            } else if (order == Call.WHERE) {
                channel.sendLast(Frame.WHERE, TraceEncoder.whereIs(solver));
            }
            Call call = Call.read(in);
            solver.join();
            program = call.keepStatics() ? program : program.reloaded();
            Runnable runner = call.series() > 0
                    ? new SeriesRunner(program, call, in, clock, threads)
                    : new CallRunner(program, call, in, clock, threads);
            solver = new Thread(null, runner, "solution", Caps.STACK_BYTES);
            solver.start();
        }
    }
}
