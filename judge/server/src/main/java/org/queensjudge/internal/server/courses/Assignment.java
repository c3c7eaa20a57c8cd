package org.queensjudge.internal.server.courses;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;
import org.jdbi.v3.core.Handle;

/**
 * Problems to be solved by some time.
 *
 * @param latePenalty the percentage of a score that is taken off after the due time
 * @param lastCounts whether the last attempt counts, and not the best
 * @param mostAttempts at each problem; 0 for any number
 * @param answers whether the reference's answers are shown while it is open; the same for the board
 */
public record Assignment(
        long id,
        long courseId,
        String title,
        Window window,
        double latePenalty,
        boolean lastCounts,
        int mostAttempts,
        boolean answers,
        boolean board,
        List<Part> parts) {
    public record Part(String problemId, String title, double weight) {}

    /** Each of the three instants is itself still inside. */
    public record Window(Instant opens, Instant due, Instant closes) {
        boolean hasOpened(Instant instant) {
            return !instant.isBefore(opens);
        }

        boolean takes(Instant instant) {
            return hasOpened(instant) && !instant.isAfter(closes);
        }

        boolean isLate(Instant instant) {
            return instant.isAfter(due);
        }

        /** An extension never takes time away. */
        Window extendedTo(Instant later) {
            return new Window(opens, ObjectUtils.max(due, later), ObjectUtils.max(closes, later));
        }
    }

    public String path() {
        return "/assignments/" + id;
    }

    Optional<Part> part(String problemId) {
        return parts.stream().filter(part -> part.problemId().equals(problemId)).findFirst();
    }

    /** By due time. */
    static List<Assignment> where(Handle sql, String condition, Object... arguments) {
        return sql.select("SELECT a.* FROM assignments a WHERE " + condition + " ORDER BY a.due_at, a.id", arguments)
                .map((row, unused) -> new Assignment(
                        row.getLong("id"),
                        row.getLong("course_id"),
                        row.getString("title"),
                        new Window(
                                Instant.ofEpochMilli(row.getLong("opens_at")),
                                Instant.ofEpochMilli(row.getLong("due_at")),
                                Instant.ofEpochMilli(row.getLong("closes_at"))),
                        row.getDouble("late_penalty"),
                        row.getBoolean("last_counts"),
                        row.getInt("most_attempts"),
                        row.getBoolean("answers"),
                        row.getBoolean("board"),
                        parts(sql, row.getLong("id"))))
                .list();
    }

    private static List<Part> parts(Handle sql, long id) {
        return sql.select("""
                        SELECT ap.problem_id, v.title, ap.weight FROM assignment_problems ap JOIN problems p ON p.id = ap.problem_id
                        JOIN versions v ON v.id = p.version_id WHERE ap.assignment_id = ? ORDER BY ap.place""", id)
                .map((row, unused) ->
                        new Part(row.getString("problem_id"), row.getString("title"), row.getDouble("weight")))
                .list();
    }

    /** Returns its id, which is a new one if this has 0. */
    long save(Handle sql) {
        Object[] values = {
            title,
            window.opens().toEpochMilli(),
            window.due().toEpochMilli(),
            window.closes().toEpochMilli(),
            latePenalty,
            lastCounts,
            mostAttempts,
            answers,
            board,
            id == 0 ? courseId : id
        };
        String columns = "title, opens_at, due_at, closes_at, late_penalty, last_counts, most_attempts, answers, board";
        long saved = sql.select(
                        id == 0
                                ? "INSERT INTO assignments (" + columns
                                        + ", course_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"
                                : "UPDATE assignments SET (" + columns
                                        + ") = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ? RETURNING id",
                        values)
                .mapTo(Long.class)
                .one();
        sql.execute("DELETE FROM assignment_problems WHERE assignment_id = ?", saved);
        for (Part part : parts) {
            sql.execute(
                    "INSERT INTO assignment_problems (assignment_id, problem_id, place, weight) VALUES (?, ?, ?, ?)",
                    saved,
                    part.problemId(),
                    parts.indexOf(part),
                    part.weight());
        }
        return saved;
    }
}
