package org.queensjudge.internal.server;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Kills the server while a class submits. It takes minutes, so it runs only with {@code -Dit.test=ServerSoak};
 * {@code -Dsoak.submissions}, {@code -Dsoak.kills} and {@code -Dsoak.seed} vary it.
 */
@Tag("once")
class ServerSoak extends SiteFixture {
    private static final int KILLS = Integer.getInteger("soak.kills", 20);

    private volatile ServerProcess server;

    @Test
    void everyAcknowledgedSubmissionGetsItsVerdictOnce() throws Exception {
        Crowd crowd = new Crowd(site, user -> server.base);
        try {
            serve();
            crowd.start();
            for (int moment : crowd.moments(KILLS)) {
                crowd.awaitAcknowledged(moment);
                server.close();
                serve();
            }
            crowd.awaitVerdicts();
        } finally {
            crowd.close();
            server.close();
        }
        crowd.assertThatEachHasOneRightVerdict();
    }

    private void serve() throws IOException {
        server = new ServerProcess(
                ServerProcess.command(
                        "serve",
                        "--port",
                        "0",
                        "--root",
                        site.root.toString(),
                        "--data",
                        site.data.path().toString()),
                folder.resolve("log"));
    }
}
