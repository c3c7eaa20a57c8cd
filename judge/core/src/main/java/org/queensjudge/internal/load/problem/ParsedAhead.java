package org.queensjudge.internal.load.problem;

import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.process.Background;

/**
 * Cases that one thread parses in order while they are in use. It starts when a case is first asked for, since until
 * then the compiler needs the processors.
 */
public final class ParsedAhead extends AbstractList<TestCase> {
    private final List<FutureTask<TestCase>> cases;
    private final AtomicBoolean started = new AtomicBoolean();

    public ParsedAhead(List<Supplier<TestCase>> parsers) {
        cases = parsers.stream().map(parser -> new FutureTask<>(parser::get)).toList();
        // One now, to load the parser's classes.
        cases.stream().limit(1).forEach(first -> Background.thread("first-case", first)
                .start());
    }

    @Override
    public TestCase get(int index) {
        if (!started.getAndSet(true)) {
            Background.thread("test-data", () -> cases.forEach(FutureTask::run)).start();
        }
        return Background.await(cases.get(index));
    }

    @Override
    public int size() {
        return cases.size();
    }
}
