package org.queensjudge.internal.worker;

import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Calls the program on one input after another, under one clock. Each result is sent at once, so the judge knows which input never ended. */
final class SeriesRunner implements Runnable {
    private final Call call;
    private final Clock clock;
    private final Threads threads;
    private final Queue<Queue<byte[]>> inputs = new ArrayDeque<>();
    private LoadedProgram program;

    SeriesRunner(LoadedProgram program, Call call, DataInputStream in, Clock clock, Threads threads)
            throws IOException {
        this.program = program;
        this.call = call;
        this.clock = clock;
        this.threads = threads;
        while (inputs.size() < call.series()) {
            inputs.add(Chunks.readAll(in));
        }
    }

    @Override
    public void run() {
        Channel channel = Channel.INSTANCE;
        channel.begin(call.token());
        Capture.install(channel, 0);
        threads.reportFailures();
        clock.reset();
        clock.set(true);
        try {
            long start = System.nanoTime();
            do {
                ValueWriter.write(resultOf(inputs.remove()), new ValueFrames(channel));
                program = call.keepStatics() ? program : program.reloaded();
            } while (!inputs.isEmpty() && System.nanoTime() - start < call.repeatNanos());
        } catch (Snapshot.TooLarge e) {
            channel.send(Frame.TOO_LARGE);
        } catch (Throwable e) {
            channel.send(Frame.THREW, TraceEncoder.of(e));
        }
        channel.send(Frame.END, new byte[] {(byte) (threads.startedBySolution() > 0 ? 1 : 0)});
    }

    private @Nullable Object resultOf(Queue<byte[]> input) throws IOException, ReflectiveOperationException {
        try {
            program.members();
            Driver driver = Driver.of(program, new Chunks(input), call, clock);
            driver.invoke();
            return new Snapshot(call.resultLimit(), program.layouts(), clock).copy(driver.result(), 0);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            return Tagged.thrown(wrapper.getCause() == null ? wrapper : wrapper.getCause());
        }
    }
}
