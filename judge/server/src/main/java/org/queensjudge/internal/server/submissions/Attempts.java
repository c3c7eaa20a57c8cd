package org.queensjudge.internal.server.submissions;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.queensjudge.internal.io.JsonTree;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Feedback;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.server.problems.Attainment;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.web.Refusal;
import org.queensjudge.internal.server.web.User;
import org.queensjudge.internal.store.StoredGrade;

/** Reads stored submissions. Every query is bounded by an index, so none slows as the site grows. */
public record Attempts(Database database) {
    /** Someone else's is as good as absent, except to an administrator. */
    public Attempt visibleTo(User user, long id) {
        return find(id).filter(attempt -> attempt.userId() == user.id() || user.isAdmin())
                .orElseThrow(() -> Refusal.absent("submission"));
    }

    public Optional<Attempt> find(long id) {
        return select("s.id = ?", id).stream().findFirst();
    }

    /** Newest first. */
    List<Attempt> of(User user, String problemIdOrEmpty, long before, int most) {
        return problemIdOrEmpty.isEmpty()
                ? select("s.user_id = ? AND s.id < ? ORDER BY s.id DESC LIMIT ?", user.id(), before, most)
                : select(
                        "s.user_id = ? AND s.problem_id = ? AND s.id < ? ORDER BY s.id DESC LIMIT ?",
                        user.id(),
                        problemIdOrEmpty,
                        before,
                        most);
    }

    private List<Attempt> select(String condition, Object... arguments) {
        return database.read(sql -> sql.select("""
                SELECT s.id, s.user_id, s.problem_id, v.title, s.version_id, s.received_at, s.verdict, s.score
                FROM submissions s JOIN versions v ON v.id = s.version_id WHERE\s""" + condition, arguments)
                .map((row, unused) -> new Attempt(
                        row.getLong("id"),
                        row.getLong("user_id"),
                        row.getString("problem_id"),
                        row.getString("title"),
                        row.getString("version_id"),
                        Instant.ofEpochMilli(row.getLong("received_at")),
                        Optional.ofNullable(row.getString("verdict")).map(Verdict::valueOf),
                        row.getDouble("score")))
                .list());
    }

    /** By problem; one that was never tried is left out. */
    public Map<String, Attainment> attainments(User user) {
        return database.read(sql -> sql.select("""
                SELECT p.id, EXISTS (SELECT 1 FROM submissions WHERE user_id = :user AND verdict = 'ACCEPTED' AND problem_id = p.id)
                FROM problems p WHERE EXISTS (SELECT 1 FROM submissions WHERE user_id = :user AND problem_id = p.id)""")
                .bind("user", user.id())
                .map((row, unused) ->
                        Map.entry(row.getString(1), row.getBoolean(2) ? Attainment.SOLVED : Attainment.TRIED))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** As it was handed in. */
    public Submission files(long id) {
        return database.read(sql -> {
            SortedMap<String, byte[]> files = new TreeMap<>();
            sql.select("SELECT path, content FROM submission_files WHERE submission_id = ?", id)
                    .map((row, unused) -> Map.entry(row.getString("path"), row.getBytes("content")))
                    .forEach(file -> files.put(file.getKey(), file.getValue()));
            return sql.select("SELECT file_name, refusal FROM submissions WHERE id = ?", id)
                    .map((row, unused) -> new Submission(
                            Submission.nameOf(row.getString("file_name")),
                            row.getString("file_name"),
                            files,
                            Optional.ofNullable(row.getString("refusal"))))
                    .one();
        });
    }

    /** Of one that is done. */
    Feedback feedback(Attempt attempt, Audience audience) {
        byte[] stored = database.read(
                sql -> sql.select("""
                SELECT j.grade FROM submissions s JOIN judgings j ON j.submission_id = s.id AND j.number = s.judging
                WHERE s.id = ?""", attempt.id()).mapTo(byte[].class).one());
        return Feedback.of(StoredGrade.read(JsonTree.read(Path.of("submission-" + attempt.id()), stored)), audience);
    }
}
