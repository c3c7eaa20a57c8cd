package org.queensjudge.internal.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.queensjudge.internal.TestArchives;

/** The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolIT {
    private static WorkerPool pool() {
        return new WorkerPool(new WorkerLauncher(/* confine= */ false, TestArchives.get()));
    }

    @Test
    void aWorkerThatEndsInTheBackgroundIsGoneOnceThePoolIsClosed() {
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        try (WorkerPool pool = pool()) {
            pool.endInBackground();
            pool.end(pool.collect(pool.order(WorkerSpec.DEFAULT)));
        }
        assertThat(ProcessHandle.current().children()).isSubsetOf(before);
    }

    @Test
    void neitherAJobNorClosingWaitsForTheDelayOfASpareWorker() {
        try (WorkerPool pool = pool()) {
            pool.end(pool.collect(pool.order(WorkerSpec.DEFAULT)));
            pool.refill(WorkerSpec.DEFAULT, Duration.ofHours(1));
            try (WorkerProcess delayed = pool.collect(pool.order(WorkerSpec.DEFAULT))) {
                assertThat(delayed.suits(WorkerSpec.DEFAULT)).isTrue();
            }
            pool.refill(WorkerSpec.DEFAULT, Duration.ofHours(1));
        }
    }
}
