package org.queensjudge.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.StringUtils;

/** A server on loopback that gives its answers in order, and the last one from then on. */
final class MockServer implements AutoCloseable {
    static final HttpHandler RECEIVED = json(202, "{'id': 7, 'status': 'queued'}");
    static final HttpHandler DROP = HttpExchange::close;

    final List<Request> requests = new CopyOnWriteArrayList<>();

    private final List<HttpHandler> answers = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private int port;

    /** @param body one character for each byte */
    record Request(String line, Headers headers, String body) {}

    MockServer() {
        start();
    }

    /** On the same port as before, if it has had one. */
    void start() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        port = server.getAddress().getPort();
        server.createContext("/", exchange -> {
            requests.add(new Request(
                    exchange.getRequestMethod() + " " + exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1)));
            answers.get(Math.min(requests.size(), answers.size()) - 1).handle(exchange);
        });
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + port;
    }

    void answer(HttpHandler... inOrder) {
        answers.addAll(List.of(inOrder));
    }

    /** JSON is given with single quotes, and a header as {@code Name: value}. */
    static HttpHandler json(int status, String body, String... headers) {
        return exchange -> {
            for (String header : headers) {
                exchange.getResponseHeaders()
                        .add(StringUtils.substringBefore(header, ": "), StringUtils.substringAfter(header, ": "));
            }
            byte[] bytes = body.replace('\'', '"').getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        };
    }

    static HttpHandler done(String verdict, String text) {
        return json(200, "{'id': 7, 'status': 'done', 'verdict': '" + verdict + "', 'text': '" + text + "'}");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
