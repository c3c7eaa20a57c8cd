package org.queensjudge.internal.server;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.server.accounts.AccountEditor;
import org.queensjudge.internal.server.accounts.AccountEditorPages;
import org.queensjudge.internal.server.accounts.AccountMerger;
import org.queensjudge.internal.server.accounts.AccountPages;
import org.queensjudge.internal.server.accounts.Accounts;
import org.queensjudge.internal.server.accounts.ArrivalPages;
import org.queensjudge.internal.server.accounts.Credentials;
import org.queensjudge.internal.server.accounts.ExternalIdentities;
import org.queensjudge.internal.server.accounts.LinkPages;
import org.queensjudge.internal.server.accounts.LinkedSignIns;
import org.queensjudge.internal.server.accounts.Passwords;
import org.queensjudge.internal.server.accounts.PendingLinks;
import org.queensjudge.internal.server.accounts.SignIn;
import org.queensjudge.internal.server.accounts.SignInMethods;
import org.queensjudge.internal.server.accounts.SignInPages;
import org.queensjudge.internal.server.accounts.UnlinkRoutes;
import org.queensjudge.internal.server.accounts.UserPages;
import org.queensjudge.internal.server.boards.BoardPages;
import org.queensjudge.internal.server.courses.CourseFeature;
import org.queensjudge.internal.server.drafts.CodeDrafts;
import org.queensjudge.internal.server.drafts.DraftApi;
import org.queensjudge.internal.server.help.HelpPages;
import org.queensjudge.internal.server.limits.LimitPages;
import org.queensjudge.internal.server.lti.LtiFeature;
import org.queensjudge.internal.server.oidc.ProviderPages;
import org.queensjudge.internal.server.oidc.ProviderSignIn;
import org.queensjudge.internal.server.oidc.ProviderSignInPages;
import org.queensjudge.internal.server.operations.JobCanceller;
import org.queensjudge.internal.server.operations.Metrics;
import org.queensjudge.internal.server.operations.OperationsPages;
import org.queensjudge.internal.server.operations.StorageCleaner;
import org.queensjudge.internal.server.outbound.IdTokenVerifier;
import org.queensjudge.internal.server.outbound.OutboundHttp;
import org.queensjudge.internal.server.problems.ProblemCatalog;
import org.queensjudge.internal.server.problems.ProblemPages;
import org.queensjudge.internal.server.problems.ProblemRoots;
import org.queensjudge.internal.server.problems.RootConflictPages;
import org.queensjudge.internal.server.problems.WorkspacePublisher;
import org.queensjudge.internal.server.runs.RunRoutes;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.PostgresDatabase;
import org.queensjudge.internal.server.storage.SiteProperties;
import org.queensjudge.internal.server.submissions.CancelRoutes;
import org.queensjudge.internal.server.submissions.FinalDrafts;
import org.queensjudge.internal.server.submissions.LiveUpdates;
import org.queensjudge.internal.server.submissions.SubmissionApi;
import org.queensjudge.internal.server.submissions.SubmissionIntake;
import org.queensjudge.internal.server.submissions.SubmissionPages;
import org.queensjudge.internal.server.uploads.ProblemUploadPages;
import org.queensjudge.internal.server.uploads.ProblemUploads;
import org.queensjudge.internal.server.uploads.UploadedFiles;
import org.queensjudge.internal.server.web.Assets;
import org.queensjudge.internal.server.web.ExamGuard;
import org.queensjudge.internal.server.web.FormReceipts;
import org.queensjudge.internal.server.web.ListeningPort;
import org.queensjudge.internal.server.web.RateLimiter;
import org.queensjudge.internal.server.web.Route;
import org.queensjudge.internal.server.web.SiteAddress;
import org.queensjudge.internal.server.web.WebServer;

/** One running server, which serves every feature's routes and may also grade. */
public final class Site implements AutoCloseable {
    private final Supplier<Passwords> passwords;
    private final ListeningPort port;
    private final SiteServices services;
    private final WebServer web;
    private final Optional<String> setupPath;

    /**
     * Returns once the site is being served. Whatever can refuse the start is checked before anything is changed. The
     * caller still has to close the judge.
     */
    public Site(SiteSettings settings, Judge judge) {
        this(settings, judge, Passwords::new);
    }

    Site(SiteSettings settings, Judge judge, Supplier<Passwords> passwords) {
        this.passwords = passwords;
        refuseUnsafe(settings, judge.engine());
        WorkspacePublisher.checkReadable(settings.workspace());
        port = new ListeningPort(settings.address());
        try {
            services = new SiteServices(settings.store(), settings.store()::open, judge, settings.clock());
        } catch (RuntimeException e) {
            port.close();
            throw e;
        }
        boolean started = false;
        try {
            Accounts accounts = new Accounts(database(), settings.clock());
            Credentials credentials = new Credentials(database(), settings.clock());
            SiteProperties siteProperties = new SiteProperties(database());
            services.graderRegistry.setSiteVersion();
            web = serve(settings, judge, accounts, credentials);
            siteProperties.setAddress(address().base(), address().publicUrl().isPresent());
            setupPath = accounts.hasAdmin() ? Optional.empty() : Optional.of(credentials.setupPath());
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    /**
     * Refuses to run strangers' code unconfined. A grader on a shared database gets work from the users of every
     * server.
     */
    private static void refuseUnsafe(SiteSettings settings, Engine engine) {
        boolean exposed = !settings.address().isPrivate()
                || (settings.store() instanceof PostgresDatabase && settings.slots() > 0);
        if (exposed && !settings.allowUnconfined() && !engine.confined()) {
            throw new BadInput("Others could reach this site, and the kernel isolation layer is missing: "
                    + engine.kernelStatus() + "; if you trust everyone who can sign in, pass --allow-unconfined.");
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A server that may grade no more goes on serving.
    private WebServer serve(SiteSettings settings, Judge judge, Accounts accounts, Credentials credentials) {
        Database database = database();
        ProblemCatalog catalog = services.catalog;
        if (!database.isShared()) {
            services.queue.requeueRunningJobs();
        }
        ProblemRoots roots = new ProblemRoots(database, catalog, services.courses.problemAccess());
        publishProblems(settings, roots, judge);
        PrometheusMeterRegistry metrics =
                Metrics.of(services.queue, services.graderRegistry, catalog, settings.slots(), services.workFolder);
        LiveUpdates live = new LiveUpdates(
                services.submissions, services.queue, database.signals(), services.graderRegistry::outage);
        SubmissionIntake intake = new SubmissionIntake(
                database,
                services.submissionStore,
                services.queue,
                services.courses.submissionRules(),
                settings.clock());
        ProblemUploads uploads = new ProblemUploads(
                database, services.uploadStore, catalog, services.queue, services.verifyJob, settings.clock());
        CodeDrafts drafts = new CodeDrafts(database, settings.clock());
        FinalDrafts finalDrafts =
                new FinalDrafts(database, drafts, catalog, services.submissionStore, services.queue, settings.clock());
        ExamGuard examGuard = new ExamGuard(services.courses.examLookup(), database.signals());
        OutboundHttp outbound = services.closeLater(new OutboundHttp());
        List<Route> routes = Stream.of(
                        new Assets().routes(),
                        new HelpPages().routes(),
                        accountRoutes(accounts, credentials, outbound, settings.clock()),
                        LtiFeature.routes(database, outbound, services.courses.launchHandler(), settings.clock()),
                        new LimitPages(services.limits).routes(),
                        new ProblemPages(catalog, services.submissions::solvingStatuses).routes(),
                        new RootConflictPages(roots).routes(),
                        new DraftApi(catalog, drafts).routes(),
                        new SubmissionApi(catalog, intake, services.submissions, services.canceller, live).routes(),
                        new CancelRoutes(services.submissions, services.canceller).routes(),
                        new SubmissionPages(catalog, services.submissions, drafts, live).routes(),
                        new RunRoutes(catalog, services.runs, services.limits, services.graderRegistry::outage)
                                .routes(),
                        new BoardPages(
                                        catalog,
                                        services.submissions,
                                        services.timers,
                                        services.timingStore,
                                        services.timings)
                                .routes(),
                        services.courses.routes(accounts, catalog, services.submissions, finalDrafts, services.queue),
                        new ProblemUploadPages(
                                        services.courses.uploadAccess(),
                                        uploads,
                                        catalog,
                                        services.graderRegistry::outage)
                                .routes(),
                        services.editor.routes(
                                services.courses.uploadAccess(),
                                new UploadedFiles(uploads, services.uploadStore, catalog),
                                services.graderRegistry::outage),
                        new JobCanceller(database, services.queue, services.jobHandlers(metrics)).routes(),
                        new OperationsPages(
                                        new SiteProperties(database),
                                        services.queue,
                                        services.jobHandlers(metrics),
                                        services.graderRegistry,
                                        catalog,
                                        roots,
                                        judge.engine(),
                                        metrics)
                                .routes())
                .flatMap(List::stream)
                .toList();
        RateLimiter requestRate = new RateLimiter("Too many requests", 10_000, Duration.ofMillis(20));
        WebServer server = services.closeLater(new WebServer(
                port,
                credentials,
                examGuard,
                routes,
                new FormReceipts(database, settings.clock()),
                requestRate,
                metrics));
        services.closeLater(
                new StorageCleaner(uploads, services.versions, services.courses::usedVersions, settings.clock()));
        services.closeLater(services.courses.startExamTimer(finalDrafts, examGuard));
        services.closeLater(services.courses.startLmsJobs(outbound));
        // The graders stop first, so that those who watch still hear the last verdicts.
        services.closeLater(live);
        services.closeLater(services.runs);
        if (settings.slots() > 0) {
            services.grade(settings.slots(), metrics);
        }
        return server;
    }

    private List<Route> accountRoutes(Accounts accounts, Credentials credentials, OutboundHttp outbound, Clock clock) {
        Database database = database();
        CourseFeature courses = services.courses;
        SignIn signIn = new SignIn(database, accounts, credentials, services.closeLater(passwords.get()));
        SignInMethods methods = new SignInMethods(database);
        ProviderSignIn withProvider =
                new ProviderSignIn(database, courses.invitations(), outbound, new IdTokenVerifier(outbound), clock);
        PendingLinks pendingLinks = new PendingLinks(credentials);
        LinkedSignIns links = new LinkedSignIns(database, accounts);
        AccountMerger merger = new AccountMerger(database, accounts, courses.membershipMerging(services.queue));
        AccountEditor editor =
                new AccountEditor(database, accounts, services.queue, courses.personalData(services.queue));
        return Stream.of(
                        new SignInPages(accounts, signIn, methods, pendingLinks, courses.invitations()).routes(),
                        new ProviderSignInPages(withProvider, new ExternalIdentities(database, clock)).routes(),
                        new ArrivalPages(pendingLinks).routes(),
                        new AccountPages(accounts, credentials, signIn, links).routes(),
                        new LinkPages(pendingLinks, merger, accounts, methods).routes(),
                        new UnlinkRoutes(accounts, links).routes(),
                        new ProviderPages(methods, outbound).routes(),
                        new UserPages(accounts, credentials).routes(),
                        new AccountEditorPages(accounts, editor, links).routes())
                .flatMap(List::stream)
                .toList();
    }

    private void publishProblems(SiteSettings settings, ProblemRoots roots, Judge judge) {
        if (settings.replaceProblems()) {
            roots.handOver(settings.workspace());
        }
        if (roots.admit(settings.workspace(), settings.workspaceNamed())) {
            WorkspacePublisher publisher = services.closeLater(
                    new WorkspacePublisher(settings.workspace(), services.catalog, roots, services.versions, judge));
            if (database().isShared() && !settings.workspaceNamed()) {
                publisher.close();
            }
        }
    }

    public SiteAddress address() {
        return port.address();
    }

    /** The link that makes the administrator, while there is none. */
    public Optional<String> setupLink() {
        return setupPath.map(path -> address().base() + path);
    }

    /** Completes with the reason if this process has to be started again before it can grade. */
    public CompletableFuture<String> restartNotice() {
        return services.restartNotice;
    }

    SiteServices services() {
        return services;
    }

    Database database() {
        return services.database;
    }

    List<String> routes() {
        return web.served();
    }

    @Override
    public void close() {
        services.close();
        port.close();
    }
}
