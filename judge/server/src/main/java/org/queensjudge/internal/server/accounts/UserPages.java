package org.queensjudge.internal.server.accounts;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.web.Access;
import org.queensjudge.internal.server.web.Request;
import org.queensjudge.internal.server.web.Role;
import org.queensjudge.internal.server.web.Route;
import org.queensjudge.internal.server.web.User;
import org.queensjudge.internal.server.web.Views;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The administrator's view of the users. */
public record UserPages(Database database, Accounts accounts, Credentials credentials) {
    private static final Logger LOG = LoggerFactory.getLogger(UserPages.class);
    private static final String PATH = "/admin/users";

    record Choice(String value, boolean selected) {}

    record Line(long id, String name, Views.Moment created, boolean disabled, boolean self, List<Choice> roles) {}

    record Link(String name, String url) {}

    record Page(
            String query,
            List<Line> users,
            String next,
            boolean signUpOpen,
            @Nullable Link link) {}

    public List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ADMIN, request -> show(request, null)),
                Route.post(PATH, Access.ADMIN, this::add),
                Route.post(PATH + "/{id}", Access.ADMIN, this::change),
                Route.post(
                        PATH + "/{id}/reset",
                        Access.ADMIN,
                        request -> showLink(
                                request, accounts.withId(request.id("user")).user())),
                Route.post("/admin/sign-up", Access.ADMIN, this::setSignUp));
    }

    private void show(Request request, @Nullable Link link) {
        String query = request.query("q");
        List<Accounts.Account> found = accounts.search(query, request.query("after"));
        List<Line> lines = found.stream()
                .limit(Accounts.PAGE)
                .map(account -> line(account, request.user()))
                .toList();
        String next = found.size() > lines.size()
                ? PATH + "?q=" + Request.encode(query) + "&after="
                        + Request.encode(lines.get(lines.size() - 1).name())
                : "";
        request.page("accounts/users", "Users", new Page(query, lines, next, accounts.isSignUpOpen(), link));
    }

    private static Line line(Accounts.Account account, User viewer) {
        User user = account.user();
        return new Line(
                user.id(),
                user.name(),
                Views.Moment.of(account.created()),
                account.disabled(),
                user.id() == viewer.id(),
                Stream.of(Role.values())
                        .map(role -> new Choice(role.label(), role == user.role()))
                        .toList());
    }

    private void add(Request request) {
        String name = request.body().field("name");
        Role role = Role.named(request.body().field("role"));
        showLink(request, database.write(sql -> accounts.add(sql, name, role, null)));
    }

    private void showLink(Request request, User user) {
        LOG.info("user {} made a password link for user {}", request.user().id(), user.id());
        show(request, new Link(user.name(), request.base() + credentials.resetPath(user)));
    }

    private void change(Request request) {
        User user = accounts.withId(request.id("user")).user();
        Role role = Role.named(request.body().field("role"));
        boolean disabled = !request.body().field("disabled").isEmpty();
        accounts.change(user.id(), role, disabled);
        LOG.info(
                "user {} made user {} {}{}",
                request.user().id(),
                user.id(),
                role.label(),
                disabled ? ", disabled" : "");
        request.redirect(user.id() == request.user().id() && role != Role.ADMIN ? "/" : PATH);
    }

    private void setSignUp(Request request) {
        accounts.setSignUpOpen(request.body().field("open").equals("true"));
        request.redirect(PATH);
    }
}
