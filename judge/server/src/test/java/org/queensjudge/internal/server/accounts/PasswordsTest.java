package org.queensjudge.internal.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class PasswordsTest {
    @Test
    void aHashHasTheRecommendedCostAndIsCheckedWithItsOwn() {
        try (Passwords usual = new Passwords();
                Passwords cheap = new Passwords(64)) {
            String hash = usual.hash("correct horse").join();

            assertThat(hash).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
            assertThat(cheap.matches("correct horse", Optional.of(hash)).join()).isTrue();
            assertThat(cheap.matches("another horse", Optional.of(hash)).join()).isFalse();
        }
    }
}
