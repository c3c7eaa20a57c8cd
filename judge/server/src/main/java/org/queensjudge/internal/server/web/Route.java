package org.queensjudge.internal.server.web;

import java.util.function.Consumer;

/** There is no way to add a route without saying who may use it. */
public record Route(String method, String path, Access access, Consumer<Request> handler) {
    public static final String API = "/api/v1";

    public static Route get(String path, Access access, Consumer<Request> handler) {
        return new Route("GET", path, access, handler);
    }

    public static Route post(String path, Access access, Consumer<Request> handler) {
        return new Route("POST", path, access, handler);
    }
}
