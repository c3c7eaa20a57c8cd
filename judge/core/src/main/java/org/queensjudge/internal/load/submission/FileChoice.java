package org.queensjudge.internal.load.submission;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.queensjudge.internal.io.Decoding;
import org.queensjudge.internal.model.text.Words;

/** Picks what to grade from a pile of files: Java sources, else what is in archives, else classes, else text. */
final class FileChoice {
    static final int SOURCE_MEGABYTES = 1;
    static final int ARCHIVE_MEGABYTES = 20;
    static final int MOST_SOURCES = 200;
    static final int MOST_CLASSES = 2000;

    private static final int UNPACKED_MEGABYTES = 100;
    private static final int MOST_ARCHIVES = 10;
    private static final Set<String> NOT_THE_SOLUTION = Set.of("test", "tests", "target", "build", "out", "bin");
    private static final Set<String> TEXT = Set.of(
            "",
            "txt",
            "html",
            "htm",
            "md",
            "markdown",
            "jav",
            "c",
            "cc",
            "cpp",
            "cs",
            "go",
            "js",
            "kt",
            "py",
            "rs",
            "ts");

    private static final Set<String> JAVA_AS_TEXT = Set.of("txt", "jav", "html", "htm");
    private static final Set<String> PROJECT_FILES =
            Set.of("class", "xml", "iml", "properties", "gradle", "kts", "mf", "lst", "cmd", "bat", "json", "prefs");
    private static final int MOST_BESIDE = 10;
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

    private final Set<String> unread = new LinkedHashSet<>();
    private int archivesLeft = MOST_ARCHIVES;

    /** What was there and was not taken, less what every project has. */
    List<String> passedOver() {
        return unread.stream().limit(20).toList();
    }

    SortedMap<String, byte[]> among(List<Upload> uploads) throws IOException {
        SortedMap<String, byte[]> files = choose(uploads);
        if (files.isEmpty()) {
            List<String> found = uploads.stream()
                    .map(Upload::fileName)
                    .filter(name -> !name.isEmpty())
                    .limit(5)
                    .toList();
            throw new Refusal("there is no Java source in it" + (found.isEmpty() ? "" : ", only " + Words.and(found)));
        }
        return files;
    }

    private SortedMap<String, byte[]> choose(List<Upload> all) throws IOException {
        List<Upload> uploads =
                all.stream().filter(upload -> !upload.path().endsWith("/")).toList();
        uploads.stream()
                .filter(upload -> !PROJECT_FILES.contains(upload.extension()))
                .forEach(upload -> unread.add(upload.path()));
        List<Upload> sources = ofKind(uploads, Set.of("java"));
        if (!sources.isEmpty()) {
            List<Upload> main =
                    sources.stream().filter(FileChoice::isMainSource).toList();
            SortedMap<String, byte[]> files =
                    read(main.isEmpty() ? sources : main, MOST_SOURCES, SOURCE_MEGABYTES, "source file");
            addZippedSources(uploads, files);
            addJavaSavedAsText(uploads, files);
            return files;
        }
        SortedMap<String, byte[]> unpacked =
                unpack(uploads.stream().filter(Upload::isArchive).toList());
        if (!unpacked.isEmpty()) {
            return unpacked;
        }
        List<Upload> classes = ofKind(uploads, Set.of("class"));
        if (!classes.isEmpty()) {
            return read(classes, MOST_CLASSES, SOURCE_MEGABYTES, "class file");
        }
        List<Upload> jars = ofKind(uploads, Set.of("jar"));
        if (!jars.isEmpty()) {
            return unpack(jars);
        }
        boolean single = uploads.size() == 1 && !uploads.get(0).isArchive();
        return read(single ? uploads : ofKind(uploads, TEXT), MOST_SOURCES, SOURCE_MEGABYTES, "source file");
    }

    /** The solution may be in a zip that lies beside a loose file. A loose file wins over one of its name inside. */
    private void addZippedSources(List<Upload> uploads, SortedMap<String, byte[]> files) throws IOException {
        Set<String> loose = uploads.stream().map(Upload::fileName).collect(Collectors.toSet());
        for (Upload zip : uploads.stream().filter(Upload::isArchive).toList()) {
            try {
                SortedMap<String, byte[]> inside = zip.path().contains("/") ? new TreeMap<>() : unpack(zip);
                inside.keySet().removeIf(path -> !path.endsWith(".java"));
                for (String path : List.copyOf(inside.keySet())) {
                    if (loose.contains(zip.at(path).fileName())) {
                        byte[] shadowed = inside.remove(path);
                        if (files.values().stream().noneMatch(bytes -> Arrays.equals(bytes, shadowed))) {
                            unread.add(zip.path() + "/" + path);
                        }
                    }
                }
                if (files.size() + inside.size() <= MOST_SOURCES) {
                    inside.forEach((path, bytes) -> files.put(zip.path() + "/" + path, bytes));
                }
            } catch (Refusal unusable) {
                // There is source to grade without it.
            }
        }
    }

    /** Notepad adds .txt to a name. The compiler takes these only if no other source has the method. */
    private void addJavaSavedAsText(List<Upload> uploads, SortedMap<String, byte[]> files) throws IOException {
        for (Upload upload : ofKind(uploads, JAVA_AS_TEXT).stream()
                .filter(FileChoice::isMainSource)
                .limit(MOST_BESIDE)
                .toList()) {
            try {
                byte[] bytes = content(upload, SOURCE_MEGABYTES, "source file");
                if (Decoding.text(bytes)
                        .filter(text -> text.contains("{") && text.contains(";") && text.contains("("))
                        .isPresent()) {
                    files.put(upload.path(), bytes);
                    unread.remove(upload.path());
                }
            } catch (Refusal unusable) {
                // There is source to grade without it.
            }
        }
    }

    /** An unusable archive is the verdict only if no other has anything. */
    private SortedMap<String, byte[]> unpack(List<Upload> archives) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        Refusal refusal = null;
        for (Upload upload : archives) {
            try {
                unpack(upload)
                        .forEach((path, bytes) ->
                                files.put((archives.size() > 1 ? upload.path() + "/" : "") + path, bytes));
            } catch (Refusal unusable) {
                refusal = unusable;
            }
        }
        if (refusal != null && files.isEmpty()) {
            throw refusal;
        }
        return files;
    }

    private SortedMap<String, byte[]> unpack(Upload upload) throws IOException {
        if (--archivesLeft < 0) {
            throw new Refusal("it is past the limit of " + Words.count(MOST_ARCHIVES, "archive"));
        }
        byte[] bytes = upload.read(ARCHIVE_MEGABYTES, "an archive");
        if (Tar.isNamed(upload.fileName())) {
            return chooseIn(
                    upload,
                    Tar.uploads(
                            upload.fileName(),
                            new ByteArrayInputStream(bytes),
                            Upload.MOST_ENTRIES,
                            UNPACKED_MEGABYTES));
        }
        try (Archive archive = Archive.open(upload.fileName(), bytes)) {
            List<Upload> inside = archive.uploads(Upload.MOST_ENTRIES, UNPACKED_MEGABYTES);
            // A jar is what was built, unless only its sources can be used here.
            List<Upload> built = upload.extension().equals("jar") ? ofKind(inside, Set.of("class")) : List.of();
            return chooseIn(upload, built.isEmpty() || isForNewerJava(built.get(0)) ? inside : built);
        }
    }

    private SortedMap<String, byte[]> chooseIn(Upload archive, List<Upload> inside) throws IOException {
        unread.remove(archive.path());
        return choose(inside);
    }

    private static boolean isForNewerJava(Upload classFile) throws IOException {
        byte[] bytes = classFile.read(SOURCE_MEGABYTES, "a class file");
        return bytes.length > 7
                && Byte.toUnsignedInt(bytes[7])
                        > CLASS_VERSION_OF_JAVA_0 + Runtime.version().feature();
    }

    private static byte[] content(Upload upload, int megabytes, String kind) throws IOException {
        byte[] bytes = upload.read(megabytes, "a " + kind);
        return WebPage.is(upload) ? WebPage.text(upload.fileName(), bytes) : bytes;
    }

    private static List<Upload> ofKind(List<Upload> uploads, Set<String> extensions) {
        return uploads.stream()
                .filter(upload -> extensions.contains(upload.extension()))
                .filter(upload -> !upload.fileName().startsWith("module-info.")
                        && !upload.fileName().startsWith("package-info.")
                        && !upload.path().startsWith("META-INF/"))
                .toList();
    }

    /** Below a source root, folders are packages, which may have any name. */
    private static boolean isMainSource(Upload upload) {
        List<String> folders = List.of(upload.path().split("/"));
        for (int i = 0; i < folders.size() - 1; i++) {
            if (folders.get(i).equals("src")) {
                return !folders.get(i + 1).equals("test") && !folders.get(i + 1).equals("tests");
            }
            if (NOT_THE_SOLUTION.contains(folders.get(i))) {
                return false;
            }
            if (List.of("com", "org", "edu", "net").contains(folders.get(i))) {
                return true;
            }
        }
        return true;
    }

    private SortedMap<String, byte[]> read(List<Upload> uploads, int most, int megabytes, String kind)
            throws IOException {
        if (uploads.size() > most) {
            throw new Refusal(Words.count(uploads.size(), kind) + " are past the limit of " + Words.number(most));
        }
        SortedMap<String, byte[]> files = new TreeMap<>();
        long total = 0;
        for (Upload upload : uploads) {
            byte[] bytes = content(upload, megabytes, kind);
            files.put(upload.path(), bytes);
            unread.remove(upload.path());
            total += bytes.length;
            if (total > ARCHIVE_MEGABYTES << 20) {
                throw new Refusal("its files together are past the limit of " + ARCHIVE_MEGABYTES + " MB");
            }
        }
        return files;
    }
}
