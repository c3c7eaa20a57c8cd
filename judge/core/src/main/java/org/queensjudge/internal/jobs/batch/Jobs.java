package org.queensjudge.internal.jobs.batch;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.report.Progress;

/** Works through a numbered list on a few threads, and stops early at the first exception. */
final class Jobs {
    private Jobs() {}

    static <T> List<T> map(int count, int threads, Progress progress, IntFunction<T> work) {
        Map<Integer, T> results = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger();
        AtomicReference<RuntimeException> failure = new AtomicReference<>();
        Callable<Boolean> job = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count && failure.get() == null; i = next.getAndIncrement()) {
                    results.put(i, work.apply(i));
                    progress.reached(results.size(), count, "graded");
                }
            } catch (RuntimeException e) {
                failure.compareAndSet(null, e);
            }
            return true;
        };
        progress.reached(0, count, "graded");
        Stream.generate(() -> Background.start("job", job))
                .limit(threads)
                .toList()
                .forEach(Background::await);
        RuntimeException first = failure.get();
        if (first != null) {
            throw first;
        }
        return IntStream.range(0, count)
                .mapToObj(i -> requireNonNull(results.get(i)))
                .toList();
    }
}
