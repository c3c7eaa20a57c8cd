package org.queensjudge.internal.server;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.queensjudge.internal.server.boards.Timings;
import org.queensjudge.internal.server.boards.Yardsticks;
import org.queensjudge.internal.server.operations.Metrics;
import org.queensjudge.internal.server.operations.OperationsPages;
import org.queensjudge.internal.server.problems.Catalog;
import org.queensjudge.internal.server.problems.Editions;
import org.queensjudge.internal.server.problems.ProblemPages;
import org.queensjudge.internal.server.problems.Publisher;
import org.queensjudge.internal.server.queue.Graders;
import org.queensjudge.internal.server.queue.JobQueue;
import org.queensjudge.internal.server.queue.Quiet;
import org.queensjudge.internal.server.queue.Task;
import org.queensjudge.internal.server.runs.RunRoutes;
import org.queensjudge.internal.server.runs.Runs;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.Preferences;
import org.queensjudge.internal.server.submissions.Attempts;
import org.queensjudge.internal.server.submissions.Intake;
import org.queensjudge.internal.server.submissions.Judging;
import org.queensjudge.internal.server.submissions.Live;
import org.queensjudge.internal.server.submissions.SubmissionApi;
import org.queensjudge.internal.server.submissions.SubmissionPages;
import org.queensjudge.internal.server.web.Address;
import org.queensjudge.internal.server.web.Assets;
import org.queensjudge.internal.server.web.Route;
import org.queensjudge.internal.server.web.WebServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running site: the database, the graders, and every feature's routes. */
public final class Site implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Site.class);

    /** In the order in which they are closed. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private final Database database;
    private final WebServer web;
    private final Optional<String> setupPath;

    /** Returns once it is serving. The judge stays the caller's to close. */
    public Site(Settings settings, Judge judge) {
        boolean started = false;
        try {
            refuseUnsafe(settings, judge.engine());
            keep(settings.data().lock());
            database = keep(settings.data().open());
            Accounts accounts = new Accounts(database, settings.clock());
            Credentials credentials = new Credentials(database, settings.clock());
            web = serve(settings, judge, accounts, credentials);
            new Preferences(database)
                    .set(Preferences.Name.ADDRESS, web.address().base());
            setupPath = accounts.hasAdmin() ? Optional.empty() : Optional.of(credentials.setupPath());
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    private static void refuseUnsafe(Settings settings, Engine engine) {
        if (!settings.address().isPrivate() && !settings.allowUnconfined() && !engine.confined()) {
            throw new BadInput("Others could reach this site, and the kernel isolation layer is missing: "
                    + engine.kernelStatus() + "; if you trust everyone who can sign in, pass --allow-unconfined.");
        }
    }

    private WebServer serve(Settings settings, Judge judge, Accounts accounts, Credentials credentials) {
        Clock clock = settings.clock();
        boolean grading = settings.slots() > 0;
        Editions editions = new Editions(database, settings.data().cache(), clock);
        Catalog catalog = new Catalog(database, editions);
        keep(new Publisher(settings.workspace(), catalog, judge));

        JobQueue queue = new JobQueue(database);
        Attempts attempts = new Attempts(database);
        Runs runs = new Runs(database, queue, editions, judge, clock);
        Yardsticks yardsticks = new Yardsticks();
        Timings timings = new Timings(database, queue, new Quiet(queue), attempts, editions, yardsticks, judge);
        PrometheusMeterRegistry metrics = Metrics.of(queue, catalog, settings.slots());
        SignIn signIn = new SignIn(database, accounts, credentials, keep(new Passwords()));
        Live live = new Live(attempts, queue, grading);
        queue.takeBackAll();
        runs.dropAll();

        List<Route> routes = Stream.of(
                        new Assets().routes(),
                        new SignInPages(accounts, signIn).routes(),
                        new AccountPages(database, accounts, credentials, signIn).routes(),
                        new UserPages(database, accounts, credentials).routes(),
                        new ProblemPages(catalog, attempts::attainments).routes(),
                        new SubmissionApi(catalog, new Intake(database, queue, clock), attempts, live).routes(),
                        new SubmissionPages(catalog, attempts, live).routes(),
                        new RunRoutes(catalog, runs, grading).routes(),
                        new BoardPages(catalog, attempts, yardsticks, timings).routes(),
                        new OperationsPages(database, queue, catalog, judge.engine(), settings.slots(), metrics)
                                .routes())
                .flatMap(List::stream)
                .toList();
        WebServer server = keep(new WebServer(settings.address(), credentials, routes, metrics));
        // The graders stop first, so that those who watch still hear the last verdicts.
        keep(live);
        parts.push(runs::abandonAll);
        if (grading) {
            judge.engine().keepWarm();
            Judging judging = new Judging(attempts, editions, judge, live, metrics, clock);
            keep(new Graders(
                    database,
                    queue,
                    Map.of(Task.SUBMISSION, judging, Task.RUN, runs, Task.TIMING, timings),
                    settings.slots(),
                    judge.engine()::canStartWorkers));
        }
        return server;
    }

    private <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    public Address address() {
        return web.address();
    }

    /** The link that makes the administrator, while there is none. */
    public Optional<String> setupLink() {
        return setupPath.map(path -> address().base() + path);
    }

    Database database() {
        return database;
    }

    List<String> routes() {
        return web.served();
    }

    /** What is running is finished if it soon can be, and else handed back to the queue. */
    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("a part of the site did not stop cleanly", e);
            }
        }
    }
}
