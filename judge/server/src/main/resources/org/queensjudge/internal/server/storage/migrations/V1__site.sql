-- Times are milliseconds since 1970, except in the queue's table.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE users (
    id ${id},
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    password_hash TEXT,
    disabled BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL
);

-- Sessions, API tokens and one-time links. The link that makes the first administrator has no user yet.
CREATE TABLE credentials (
    id ${id},
    kind TEXT NOT NULL,
    secret_sha256 TEXT NOT NULL UNIQUE,
    user_id BIGINT REFERENCES users (id),
    label TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX credentials_of_user ON credentials (user_id, kind);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);

CREATE TABLE courses (
    id ${id},
    title TEXT NOT NULL,
    zone TEXT NOT NULL,
    join_code TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
);

-- Someone from a roster has an invitation in place of a user, until they follow it.
CREATE TABLE members (
    id ${id},
    course_id BIGINT NOT NULL REFERENCES courses (id),
    user_id BIGINT REFERENCES users (id),
    role TEXT NOT NULL,
    name TEXT NOT NULL,
    canvas_id TEXT NOT NULL DEFAULT '',
    address TEXT NOT NULL DEFAULT '',
    invitation TEXT UNIQUE,
    signed_up BOOLEAN NOT NULL DEFAULT FALSE,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (course_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE contents (
    sha256 TEXT PRIMARY KEY,
    content ${bytes} NOT NULL
);

-- A version never changes, and is named by the digest of its files.
CREATE TABLE versions (
    id TEXT PRIMARY KEY,
    problem_id TEXT NOT NULL,
    title TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    tags TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE version_files (
    version_id TEXT NOT NULL REFERENCES versions (id),
    path TEXT NOT NULL,
    sha256 TEXT NOT NULL REFERENCES contents (sha256),
    PRIMARY KEY (version_id, path)
);

-- A problem that has never been whole has a fault and no version. One with a course is private to that.
CREATE TABLE problems (
    id TEXT PRIMARY KEY,
    version_id TEXT REFERENCES versions (id),
    course_id BIGINT REFERENCES courses (id),
    listed BOOLEAN NOT NULL,
    fault TEXT NOT NULL
);

-- The verdict and score are those of the judging in force, and null until there is one.
-- One whose first judging failed is excused: it uses up no attempt, even after a rejudge.
CREATE TABLE submissions (
    id ${id},
    user_id BIGINT NOT NULL REFERENCES users (id),
    problem_id TEXT NOT NULL REFERENCES problems (id),
    version_id TEXT NOT NULL REFERENCES versions (id),
    received_at BIGINT NOT NULL,
    file_name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    refusal TEXT,
    idempotency_key TEXT,
    judging INTEGER,
    verdict TEXT,
    score DOUBLE PRECISION,
    excused BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX submissions_of_user ON submissions (user_id, id);
CREATE INDEX submissions_to_problem ON submissions (user_id, problem_id, id);
CREATE INDEX submissions_by_verdict ON submissions (user_id, verdict, problem_id);
CREATE UNIQUE INDEX submissions_by_key ON submissions (user_id, idempotency_key) WHERE idempotency_key IS NOT NULL;

CREATE TABLE submission_files (
    submission_id BIGINT NOT NULL REFERENCES submissions (id),
    path TEXT NOT NULL,
    content ${bytes} NOT NULL,
    PRIMARY KEY (submission_id, path)
);

CREATE TABLE judgings (
    submission_id BIGINT NOT NULL REFERENCES submissions (id),
    number INTEGER NOT NULL,
    version_id TEXT NOT NULL REFERENCES versions (id),
    finished_at BIGINT NOT NULL,
    provenance TEXT NOT NULL,
    grade ${bytes} NOT NULL,
    PRIMARY KEY (submission_id, number)
);

-- A run lasts only until its answer has been sent.
CREATE TABLE runs (
    id ${id},
    user_id BIGINT NOT NULL REFERENCES users (id),
    version_id TEXT NOT NULL REFERENCES versions (id),
    received_at BIGINT NOT NULL,
    source ${bytes} NOT NULL,
    input ${bytes},
    format TEXT NOT NULL,
    with_answers BOOLEAN NOT NULL,
    answer ${bytes},
    refused BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX runs_of_user ON runs (user_id);

-- Of a submission, or else of a reference. A board is the digest of all that its ratios depend on.
CREATE TABLE timings (
    id ${id},
    board TEXT NOT NULL,
    version_id TEXT NOT NULL REFERENCES versions (id),
    submission_id BIGINT REFERENCES submissions (id),
    user_id BIGINT REFERENCES users (id),
    reference TEXT,
    finished BOOLEAN NOT NULL DEFAULT FALSE,
    failure TEXT,
    ratio DOUBLE PRECISION,
    low DOUBLE PRECISION,
    high DOUBLE PRECISION,
    millis DOUBLE PRECISION
);
CREATE UNIQUE INDEX timings_of_submission ON timings (submission_id, board);
CREATE UNIQUE INDEX timings_of_reference ON timings (board, reference);
CREATE INDEX timings_by_ratio ON timings (board, ratio, id);
CREATE INDEX timings_of_user ON timings (board, user_id, ratio, id);
CREATE INDEX timings_unfinished ON timings (user_id) WHERE NOT finished;

CREATE TABLE timing_rounds (
    timing_id BIGINT NOT NULL REFERENCES timings (id),
    number INTEGER NOT NULL,
    own_ms DOUBLE PRECISION NOT NULL,
    reference_ms DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (timing_id, number)
);

-- No submission names an assignment: who sent it, to which problem, and when, decide what it counts for.
CREATE TABLE assignments (
    id ${id},
    course_id BIGINT NOT NULL REFERENCES courses (id),
    title TEXT NOT NULL,
    opens_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    late_penalty DOUBLE PRECISION NOT NULL,
    last_counts BOOLEAN NOT NULL,
    most_attempts INTEGER NOT NULL,
    answers BOOLEAN NOT NULL,
    board BOOLEAN NOT NULL
);
CREATE INDEX assignments_of_course ON assignments (course_id);

CREATE TABLE assignment_problems (
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    problem_id TEXT NOT NULL REFERENCES problems (id),
    place INTEGER NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (assignment_id, problem_id)
);

CREATE TABLE extensions (
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    member_id BIGINT NOT NULL REFERENCES members (id),
    due_at BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, member_id)
);

CREATE TABLE overrides (
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    member_id BIGINT NOT NULL REFERENCES members (id),
    problem_id TEXT NOT NULL REFERENCES problems (id),
    mark DOUBLE PRECISION NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (assignment_id, member_id, problem_id)
);

CREATE TABLE comments (
    id ${id},
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    member_id BIGINT NOT NULL REFERENCES members (id),
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX comments_on_work ON comments (assignment_id, member_id);

-- Only a record. A mark itself is worked out each time.
CREATE TABLE mark_changes (
    id ${id},
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    member_id BIGINT NOT NULL REFERENCES members (id),
    created_at BIGINT NOT NULL,
    cause TEXT NOT NULL,
    old_mark DOUBLE PRECISION NOT NULL,
    new_mark DOUBLE PRECISION NOT NULL
);
CREATE INDEX mark_changes_in_order ON mark_changes (assignment_id, id);
CREATE INDEX mark_changes_of_member ON mark_changes (member_id, assignment_id, id);

CREATE TABLE rejudges (
    id ${id},
    assignment_id BIGINT NOT NULL REFERENCES assignments (id),
    problem_id TEXT NOT NULL REFERENCES problems (id),
    version_id TEXT NOT NULL REFERENCES versions (id),
    created_at BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- One submission's part in a rejudge, with the number of its new judging once there is one. The user asked for it.
CREATE TABLE rejudgings (
    id ${id},
    rejudge_id BIGINT NOT NULL REFERENCES rejudges (id),
    submission_id BIGINT NOT NULL REFERENCES submissions (id),
    user_id BIGINT NOT NULL REFERENCES users (id),
    judging INTEGER,
    verdict TEXT,
    score DOUBLE PRECISION
);
CREATE INDEX rejudgings_of_rejudge ON rejudgings (rejudge_id, submission_id);
CREATE INDEX rejudgings_of_submission ON rejudgings (submission_id);

-- A problem from the browser, as a zip. It has a version once it has passed its checks.
CREATE TABLE drafts (
    id ${id},
    course_id BIGINT NOT NULL REFERENCES courses (id),
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL,
    name TEXT NOT NULL,
    content ${bytes},
    report TEXT,
    version_id TEXT REFERENCES versions (id)
);
CREATE INDEX drafts_of_course ON drafts (course_id);

CREATE TABLE graders (
    name TEXT PRIMARY KEY,
    java TEXT NOT NULL,
    isolation TEXT NOT NULL,
    slots INTEGER NOT NULL,
    jobs_done BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);

-- The columns that db-scheduler expects.
CREATE TABLE scheduled_tasks (
    task_name TEXT NOT NULL,
    task_instance TEXT NOT NULL,
    task_data ${bytes},
    execution_time ${instant} NOT NULL,
    picked BOOLEAN NOT NULL,
    picked_by TEXT,
    last_success ${instant},
    last_failure ${instant},
    consecutive_failures INTEGER,
    last_heartbeat ${instant},
    version BIGINT NOT NULL,
    priority SMALLINT,
    PRIMARY KEY (task_name, task_instance)
);
CREATE INDEX scheduled_tasks_in_order ON scheduled_tasks (priority DESC, execution_time);
CREATE INDEX scheduled_tasks_by_heartbeat ON scheduled_tasks (last_heartbeat);
