package org.queensjudge.internal.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;

/** Loads the classes that the first call needs, while the worker is waiting for its program anyway. */
final class CallPreloader {
    private CallPreloader() {}

    static void run(FrameWriter frameWriter) throws IOException, ReflectiveOperationException {
        OutputCapture.install(frameWriter, 0);
        ValueWriter.write(List.of(List.of("", 0)), OutputStream.nullOutputStream());
        MethodType.fromMethodDescriptorString("(I)Ljava/util/List;", new SubmissionLoader(Map.of()));
        for (Class<?> type : List.of(
                CompiledProgram.class,
                CompiledProgram.Member.class,
                CallPlan.class,
                CallPlan.Kind.class,
                CallPlan.Step.class,
                TypeDescriptor.class,
                LoadedProgram.class,
                CallRequest.class,
                CallRunner.class,
                CallDriver.class,
                MethodDriver.class,
                ClassBindings.class,
                ArgumentChunks.class,
                ArgumentReader.class,
                ResultSnapshot.class,
                ValueFrameStream.class)) {
            Class.forName(type.getName());
        }
    }
}
