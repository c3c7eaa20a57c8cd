package org.queensjudge.internal.server.problems;

import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.web.Refusal;

/** Which problems the site offers, and the version of each that is in force. */
public record Catalog(Database database, Editions editions) {
    public record Entry(String id, String title, String difficulty, List<String> tags) {}

    /** One that is served has an earlier version that is still offered. */
    public record Broken(String id, String fault, boolean served) {}

    public List<Entry> entries() {
        return database.read(sql -> sql.select("""
                SELECT p.id, v.title, v.difficulty, v.tags FROM problems p JOIN versions v ON v.id = p.version_id
                WHERE p.listed ORDER BY LOWER(v.title), p.id""")
                .map((row, unused) -> new Entry(
                        row.getString("id"),
                        row.getString("title"),
                        row.getString("difficulty"),
                        row.getString("tags").lines().toList()))
                .list());
    }

    public Edition current(String problemId) {
        return editions.get(versionOf(problemId).orElseThrow(() -> Refusal.absent("problem")));
    }

    Optional<String> versionOf(String problemId) {
        return database.read(sql -> sql.select(
                        "SELECT version_id FROM problems WHERE id = ? AND listed AND version_id IS NOT NULL", problemId)
                .mapTo(String.class)
                .findOne());
    }

    public List<Broken> broken() {
        return database.read(sql -> sql.select("SELECT * FROM problems WHERE listed AND fault <> '' ORDER BY id")
                .map((row, unused) ->
                        new Broken(row.getString("id"), row.getString("fault"), row.getString("version_id") != null))
                .list());
    }

    void publish(String problemId, String versionId) {
        database.change(sql -> sql.execute("""
                INSERT INTO problems (id, version_id, listed, fault) VALUES (?, ?, TRUE, '')
                ON CONFLICT (id) DO UPDATE SET version_id = excluded.version_id, listed = TRUE, fault = ''""", problemId, versionId));
    }

    void report(String problemId, String fault) {
        database.change(sql -> sql.execute("""
                INSERT INTO problems (id, listed, fault) VALUES (?, TRUE, ?)
                ON CONFLICT (id) DO UPDATE SET listed = TRUE, fault = excluded.fault""", problemId, fault));
    }

    List<String> listedIds() {
        return database.read(sql -> sql.select("SELECT id FROM problems WHERE listed")
                .mapTo(String.class)
                .list());
    }

    /** Its submissions stay. */
    void withdraw(String problemId) {
        database.change(sql -> sql.execute("UPDATE problems SET listed = FALSE WHERE id = ?", problemId));
    }
}
