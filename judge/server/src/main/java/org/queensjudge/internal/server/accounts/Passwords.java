package org.queensjudge.internal.server.accounts;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import java.text.Normalizer;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.queensjudge.internal.process.BackgroundThreads;
import org.queensjudge.internal.server.web.RequestRefused;

/** Hashes passwords with Argon2id, on threads of their own so that a crowd signing in holds up no page. */
public final class Passwords implements AutoCloseable {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 256;
    private static final int MAX_WAITING = 1000;

    /** The least memory that OWASP recommends for two passes and one lane. */
    private static final int KILOBYTES = 19 * 1024;

    private final Argon2Function argon2;
    private final ExecutorService threads;

    public Passwords() {
        this(KILOBYTES);
    }

    /** Makes hashes that need this much memory. Tests use little, since the time of a hash grows with it. */
    public Passwords(int kilobytes) {
        argon2 = Argon2Function.getInstance(kilobytes, 2, 1, 32, Argon2.ID);
        int count = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        threads = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(MAX_WAITING),
                work -> BackgroundThreads.thread("passwords", work),
                (work, full) -> {
                    throw RequestRefused.tooMany("Too many people are signing in at once; try again in a moment.", 10);
                });
    }

    /** Refuses a password that is too short or too long. */
    static void checkLength(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw RequestRefused.field("password", "A password has " + SHORTEST + " to " + LONGEST + " characters.");
        }
    }

    CompletableFuture<String> hash(String password) {
        checkLength(password);
        return CompletableFuture.supplyAsync(() -> hashNow(password), threads);
    }

    /** Takes just as long without a hash, so that the response time does not reveal which names exist. */
    CompletableFuture<Boolean> matches(String password, Optional<String> hash) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (hash.isEmpty()) {
                        hashNow(password);
                        return false;
                    }
                    return Password.check(normalized(password), hash.get())
                            .with(Argon2Function.getInstanceFromHash(hash.get()));
                },
                threads);
    }

    private String hashNow(String password) {
        return Password.hash(normalized(password))
                .addRandomSalt(16)
                .with(argon2)
                .getResult();
    }

    /** Keyboards differ in how they compose an accent. */
    private static String normalized(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
