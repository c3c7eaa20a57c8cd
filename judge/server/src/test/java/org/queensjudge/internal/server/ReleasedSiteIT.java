package org.queensjudge.internal.server;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ReleasedSiteIT extends SiteFixture {
    @Test
    void whatAReleaseStoredOpensWhole() throws IOException {
        ReleasedSite.restore(site);
        ReleasedSite.assertThatItIsWhole(site);
    }
}
