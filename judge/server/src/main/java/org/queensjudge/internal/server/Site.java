package org.queensjudge.internal.server;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.server.accounts.AccountPages;
import org.queensjudge.internal.server.accounts.Accounts;
import org.queensjudge.internal.server.accounts.Credentials;
import org.queensjudge.internal.server.accounts.Passwords;
import org.queensjudge.internal.server.accounts.SignIn;
import org.queensjudge.internal.server.accounts.SignInPages;
import org.queensjudge.internal.server.accounts.UserPages;
import org.queensjudge.internal.server.boards.BoardPages;
import org.queensjudge.internal.server.courses.AssignmentForms;
import org.queensjudge.internal.server.courses.CoursePages;
import org.queensjudge.internal.server.courses.Courses;
import org.queensjudge.internal.server.courses.Doors;
import org.queensjudge.internal.server.courses.ExportPages;
import org.queensjudge.internal.server.courses.GridPages;
import org.queensjudge.internal.server.courses.Members;
import org.queensjudge.internal.server.courses.PeoplePages;
import org.queensjudge.internal.server.courses.RejudgePages;
import org.queensjudge.internal.server.courses.WorkPages;
import org.queensjudge.internal.server.drafts.DraftPages;
import org.queensjudge.internal.server.operations.Metrics;
import org.queensjudge.internal.server.operations.OperationsPages;
import org.queensjudge.internal.server.problems.Catalog;
import org.queensjudge.internal.server.problems.ProblemPages;
import org.queensjudge.internal.server.problems.Publisher;
import org.queensjudge.internal.server.runs.RunRoutes;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.Preferences;
import org.queensjudge.internal.server.storage.SharedDatabase;
import org.queensjudge.internal.server.submissions.Intake;
import org.queensjudge.internal.server.submissions.Live;
import org.queensjudge.internal.server.submissions.SubmissionApi;
import org.queensjudge.internal.server.submissions.SubmissionPages;
import org.queensjudge.internal.server.web.Address;
import org.queensjudge.internal.server.web.Assets;
import org.queensjudge.internal.server.web.Route;
import org.queensjudge.internal.server.web.WebServer;

/** One running server: every feature's routes, and its graders. */
public final class Site implements AutoCloseable {
    private final Backend backend;
    private final WebServer web;
    private final Optional<String> setupPath;

    /** Returns once it is serving. The judge stays the caller's to close. */
    public Site(Settings settings, Judge judge) {
        refuseUnsafe(settings, judge.engine());
        backend = new Backend(settings.store(), settings.store()::open, judge, settings.clock());
        boolean started = false;
        try {
            Accounts accounts = new Accounts(database(), settings.clock());
            Credentials credentials = new Credentials(database(), settings.clock());
            Preferences preferences = new Preferences(database());
            backend.roll.claim();
            web = serve(settings, judge, accounts, credentials);
            preferences.set(Preferences.Name.ADDRESS, web.address().base());
            setupPath = accounts.hasAdmin() ? Optional.empty() : Optional.of(credentials.setupPath());
            started = true;
        } finally {
            if (!started) {
                backend.close();
            }
        }
    }

    /** A grader on a shared database takes the work of whoever reaches any server. */
    private static void refuseUnsafe(Settings settings, Engine engine) {
        boolean exposed =
                !settings.address().isPrivate() || (settings.store() instanceof SharedDatabase && settings.slots() > 0);
        if (exposed && !settings.allowUnconfined() && !engine.confined()) {
            throw new BadInput("Others could reach this site, and the kernel isolation layer is missing: "
                    + engine.kernelStatus() + "; if you trust everyone who can sign in, pass --allow-unconfined.");
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A server that may grade no more goes on serving.
    private WebServer serve(Settings settings, Judge judge, Accounts accounts, Credentials credentials) {
        Database database = database();
        Catalog catalog = backend.catalog;
        if (!database.isShared()) {
            backend.queue.takeBackAll();
        }
        if (!database.isShared() || settings.workspaceNamed()) {
            backend.keep(new Publisher(settings.workspace(), catalog, judge));
        } else if (catalog.listedIds().isEmpty()) {
            new Publisher(settings.workspace(), catalog, judge).close();
        }
        BooleanSupplier grading =
                () -> (settings.slots() > 0 && backend.roll.objection().isEmpty())
                        || (database.isShared() && backend.roll.isAnyonePresent());
        PrometheusMeterRegistry metrics = Metrics.of(backend.queue, catalog, settings.slots());
        SignIn signIn = new SignIn(database, accounts, credentials, backend.keep(new Passwords()));
        Live live = new Live(backend.attempts, backend.queue, grading);
        Courses courses = new Courses(database, settings.clock());
        Members members = new Members(database, backend.marks);
        Doors doors = new Doors(courses, backend.marks);
        List<Route> routes = Stream.of(
                        new Assets().routes(),
                        new SignInPages(accounts, signIn, members).routes(),
                        new AccountPages(database, accounts, credentials, signIn).routes(),
                        new UserPages(database, accounts, credentials).routes(),
                        new ProblemPages(catalog, backend.attempts::attainments).routes(),
                        new SubmissionApi(
                                        catalog,
                                        new Intake(database, backend.queue, backend.rules, settings.clock()),
                                        backend.attempts,
                                        live)
                                .routes(),
                        new SubmissionPages(catalog, backend.attempts, live).routes(),
                        new RunRoutes(catalog, backend.runs, grading).routes(),
                        new BoardPages(catalog, backend.attempts, backend.timings.yardsticks(), backend.timings)
                                .routes(),
                        new CoursePages(doors).routes(),
                        new PeoplePages(doors, members, accounts).routes(),
                        new AssignmentForms(doors, catalog).routes(),
                        new WorkPages(doors).routes(),
                        new GridPages(doors, catalog, backend.attempts).routes(),
                        new ExportPages(doors).routes(),
                        new RejudgePages(doors, backend.rejudges, catalog).routes(),
                        new DraftPages(doors, backend.drafts, catalog).routes(),
                        new OperationsPages(database, backend.queue, backend.roll, catalog, judge.engine(), metrics)
                                .routes())
                .flatMap(List::stream)
                .toList();
        WebServer server = backend.keep(new WebServer(settings.address(), credentials, routes, metrics));
        // The graders stop first, so that those who watch still hear the last verdicts.
        backend.keep(live);
        backend.<AutoCloseable>keep(backend.runs::abandonAll);
        if (settings.slots() > 0) {
            backend.grade(settings.slots(), metrics);
        }
        return server;
    }

    public Address address() {
        return web.address();
    }

    /** The link that makes the administrator, while there is none. */
    public Optional<String> setupLink() {
        return setupPath.map(path -> address().base() + path);
    }

    Database database() {
        return backend.database;
    }

    List<String> routes() {
        return web.served();
    }

    @Override
    public void close() {
        backend.close();
    }
}
