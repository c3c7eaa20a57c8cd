package org.queensjudge.internal.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Function;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.compile.Compiler;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.process.ClassArchives;

/** Warm compilers. There is one at first, and another whenever all are busy, up to a number. */
final class Compilers implements AutoCloseable {
    private final ClassArchives archives;
    private final int most;
    private final List<Compiler> all = new ArrayList<>();
    private final BlockingDeque<Compiler> idle = new LinkedBlockingDeque<>();

    Compilers(ClassArchives archives, int most) {
        this.archives = archives;
        this.most = most;
        grow();
    }

    private synchronized void grow() {
        if (idle.isEmpty() && all.size() < most) {
            all.add(new Compiler(archives));
            idle.add(all.get(all.size() - 1));
        }
    }

    Compilation with(Function<Compiler, Compilation> work) {
        grow();
        Compiler compiler;
        try {
            compiler = idle.take();
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        }
        try {
            return work.apply(compiler);
        } finally {
            idle.addFirst(compiler);
        }
    }

    @Override
    public synchronized void close() {
        all.forEach(Compiler::close);
    }
}
