package org.queensjudge.internal.batch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.submission.Archive;
import org.queensjudge.internal.submission.Upload;
import org.queensjudge.internal.text.Disk;

/** The items of a folder or a zip, seen through any single folder that wraps them all. */
final class Download implements Closeable {
    private static final int MOST_ENTRIES = 200_000;
    private static final int MOST_MEGABYTES = 2048;

    private final @Nullable Archive archive;
    private final List<Item> items;

    /** @param out the output folder, which is nobody's submission if it lies inside */
    Download(Path path, Path out) throws IOException {
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        archive = Files.isDirectory(path) ? null : Archive.open(path);
        try {
            items = archive == null ? ofFolder(path, out) : ofEntries(archive.uploads(MOST_ENTRIES, MOST_MEGABYTES));
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    List<Item> items() {
        return items;
    }

    private static List<Item> ofFolder(Path folder, Path out) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Path path : Disk.list(folder)) {
            String name = Disk.name(path);
            if (Upload.isClutter(name) || (Files.exists(out) && Files.exists(path) && Files.isSameFile(path, out))) {
                continue;
            }
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                items.add(new Item(name, true, () -> Upload.walk(path)));
            } else {
                boolean regular = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
                items.add(new Item(name, false, () -> regular ? List.of(Upload.of(name, path)) : List.of()));
            }
        }
        return mayWrap(items)
                ? unwrapped(items, ofFolder(folder.resolve(items.get(0).name()), out))
                : items;
    }

    private static List<Item> ofEntries(List<Upload> entries) throws IOException {
        Map<String, List<Upload>> folders = new TreeMap<>();
        List<Item> items = new ArrayList<>();
        for (Upload entry : entries) {
            int slash = entry.path().indexOf('/');
            if (slash < 0) {
                items.add(new Item(entry.path(), false, () -> List.of(entry)));
                continue;
            }
            List<Upload> inside =
                    folders.computeIfAbsent(entry.path().substring(0, slash), unused -> new ArrayList<>());
            if (slash + 1 < entry.path().length()) {
                inside.add(entry.at(entry.path().substring(slash + 1)));
            }
        }
        folders.forEach((name, inside) -> items.add(new Item(name, true, () -> inside)));
        return mayWrap(items) ? unwrapped(items, ofEntries(items.get(0).files().uploads())) : items;
    }

    private static boolean mayWrap(List<Item> items) {
        return items.size() == 1
                && items.get(0).folder()
                && !Roster.namesAPerson(items.get(0).name());
    }

    /** In a class of one, the only folder is that person's, and holds a project or one plainly named file. */
    private static List<Item> unwrapped(List<Item> outer, List<Item> inner) {
        boolean ownWork = inner.stream().anyMatch(item -> List.of("src", "pom.xml", "Solution.java")
                        .contains(item.name()))
                && (inner.size() == 1
                        || inner.stream().anyMatch(item -> item.name().equals("src")));
        return ownWork || inner.isEmpty() ? outer : inner;
    }

    @Override
    public void close() throws IOException {
        if (archive != null) {
            archive.close();
        }
    }
}
