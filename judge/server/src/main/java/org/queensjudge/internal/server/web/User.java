package org.queensjudge.internal.server.web;

/** Someone who has shown who they are. */
public record User(long id, String name, Role role) {
    public boolean isAdmin() {
        return role == Role.ADMIN;
    }
}
