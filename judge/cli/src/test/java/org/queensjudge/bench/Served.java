package org.queensjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** A server of the benchmark's own, on loopback, with users numbered from 1. */
final class Served implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Pattern ID = Pattern.compile("\"id\":(\\d+)");

    final Process process;
    private final String base;
    private final String database;

    Served(Path scratch, int users) throws Exception {
        Path data = Files.createTempDirectory(scratch, "site");
        database = "jdbc:sqlite:" + data.resolve("judge.db") + "?busy_timeout=60000";
        process = new ProcessBuilder(Bench.JUDGE, "serve", "--port", "0", "--data", data.toString())
                .redirectError(data.resolve("log").toFile())
                .start();
        String first = process.inputReader(UTF_8).readLine();
        if (first == null) {
            throw new IllegalStateException(Files.readString(data.resolve("log")));
        }
        base = first.substring(first.indexOf("http"));
        addUsers(users);
    }

    /** A command for each would take minutes. User 1 is an administrator. */
    private void addUsers(int count) throws Exception {
        List<String> statements = new ArrayList<>();
        for (int user = 1; user <= count; user++) {
            String digest = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(("t" + user).getBytes(UTF_8)));
            statements.add(
                    "INSERT INTO users (id, name, name_key, role, created_at) VALUES (%d, 'u%<d', 'u%<d', '%s', 0)"
                            .formatted(user, user == 1 ? "ADMIN" : "STUDENT"));
            statements.add("""
                    INSERT INTO credentials (kind, secret_sha256, user_id, label, created_at, expires_at)
                    VALUES ('TOKEN', '%s', %d, '', 0, %d)""".formatted(digest, user, Long.MAX_VALUE));
        }
        execute(statements.toArray(String[]::new));
    }

    void execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            for (String sql : statements) {
                statement.execute(sql);
            }
            connection.commit();
        }
    }

    /** Submits, watches the events as a browser does, and completes once they have ended in acceptance. */
    CompletableFuture<String> solve(int user, String source) {
        String text = source.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return post(user, "/api/v1/submissions", "{\"problem\": \"n-queens\", \"source\": \"" + text + "\"}")
                .thenCompose(reply -> get(
                        user,
                        "/api/v1/submissions/"
                                + ID.matcher(reply)
                                        .results()
                                        .findFirst()
                                        .orElseThrow()
                                        .group(1) + "/events"))
                .thenApply(events -> {
                    if (!events.substring(events.indexOf("event: verdict"))
                            .contains("\"verdict\":\"ACCEPTED\",\"score")) {
                        throw new IllegalStateException(events);
                    }
                    return events;
                });
    }

    CompletableFuture<String> get(int user, String path) {
        return send(user, HttpRequest.newBuilder(URI.create(base + path)));
    }

    CompletableFuture<String> post(int user, String path, String body) {
        return send(
                user, HttpRequest.newBuilder(URI.create(base + path)).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static CompletableFuture<String> send(int user, HttpRequest.Builder request) {
        return HTTP.sendAsync(
                        request.header("Authorization", "Bearer t" + user).build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(reply -> {
                    if (reply.statusCode() >= 400) {
                        throw new IllegalStateException(reply + " " + reply.body());
                    }
                    return reply.body();
                });
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
