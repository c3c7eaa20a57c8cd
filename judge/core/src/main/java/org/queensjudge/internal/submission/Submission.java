package org.queensjudge.internal.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.fault.BadInput;
import org.queensjudge.internal.text.Digest;
import org.queensjudge.internal.text.Disk;

/**
 * What one person handed in.
 *
 * @param source where it came from, as the user named it
 * @param files sources or class files by relative path; none if it was refused
 * @param refusal why it cannot be graded, if so
 */
public record Submission(String name, String source, SortedMap<String, byte[]> files, Optional<String> refusal) {
    public static Submission of(String fileName, String text) {
        return new Submission(
                nameOf(fileName), fileName, new TreeMap<>(Map.of(fileName, text.getBytes(UTF_8))), Optional.empty());
    }

    /** Reads a source file, a folder, a class file with those it needs, or an archive. */
    public static Submission read(Path path) {
        return read(path, path.toString());
    }

    public static Submission read(Path path, String source) {
        if (!Files.exists(path)) {
            throw new BadInput("Cannot read " + source + ": there is no such file or folder; check the path.");
        }
        String fileName = Disk.name(path);
        try {
            if (Files.isDirectory(path)) {
                return gather(fileName, source, () -> Upload.walk(path));
            }
            return gather(
                    nameOf(fileName),
                    source,
                    () -> fileName.endsWith(".class") ? ClassFiles.neededBy(path) : List.of(Upload.of(fileName, path)));
        } catch (IOException e) {
            throw BadInput.cannot("read", source, e);
        }
    }

    /** Lists what was handed in. */
    public interface Listing {
        List<Upload> uploads() throws IOException;
    }

    /** Takes from what was handed in the files that are to be graded. */
    public static Submission gather(String name, String source, Listing listing) throws IOException {
        try {
            return new Submission(name, source, FileChoice.of(listing.uploads()), Optional.empty());
        } catch (Refusal refusal) {
            return refused(name, source, String.valueOf(refusal.getMessage()));
        }
    }

    public static Submission refused(String name, String source, String why) {
        return new Submission(name, source, new TreeMap<>(), Optional.of(why));
    }

    public static String nameOf(String fileName) {
        return fileName.lastIndexOf('.') > 0 ? StringUtils.substringBeforeLast(fileName, ".") : fileName;
    }

    public Submission named(String other) {
        return new Submission(other, source, files, refusal);
    }

    /** Of a single file, the digest of its bytes; of several, one over their paths and bytes. */
    public String sha256() {
        if (files.size() == 1) {
            return Digest.of(files.values().iterator().next());
        }
        Digest digest = new Digest();
        files.forEach((path, bytes) -> digest.add(path).add(bytes));
        return digest.hex();
    }
}
