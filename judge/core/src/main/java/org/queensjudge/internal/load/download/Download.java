package org.queensjudge.internal.jobs.batch;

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.load.submission.Archive;
import org.queensjudge.internal.load.submission.Upload;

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

    /** Lists what is inside one of the items. */
    private interface Opener {
        List<Item> open(Item folder) throws IOException;
    }

    private static List<Item> ofFolder(Path folder, Path out) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Path path : Disk.listAll(folder)) {
            String name = Disk.name(path);
            if (Upload.isClutter(name) || isOutput(path, out)) {
                continue;
            }
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                items.add(new Item(name, true, () -> Upload.walk(path)));
            } else {
                boolean regular = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
                items.add(new Item(name, false, () -> regular ? List.of(Upload.of(name, path)) : List.of()));
            }
        }
        return unwrapped(items, wrapper -> ofFolder(folder.resolve(wrapper.name()), out));
    }

    /** This run's output, an earlier run's, or a folder that only leads to one. */
    private static boolean isOutput(Path path, Path out) {
        Path target = out.toAbsolutePath().normalize();
        Path place = path.toAbsolutePath().normalize();
        return place.equals(target)
                || (Files.exists(path.resolve("state/lock")) && Files.isDirectory(path.resolve(Batch.FEEDBACK)))
                || (target.startsWith(place) && Disk.list(path).stream().allMatch(inner -> isOutput(inner, out)));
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
        return unwrapped(items, wrapper -> ofEntries(wrapper.files().uploads()));
    }

    /** A wrapper is the only folder, with no code beside it. Anything else beside it keeps a row of its own. */
    private static List<Item> unwrapped(List<Item> items, Opener opener) throws IOException {
        List<Item> work = items.stream()
                .filter(item -> item.folder() || item.name().matches("(?i).*\\.(java|class|jar|zip)"))
                .toList();
        if (work.size() != 1 || !work.get(0).folder() || Roster.recognised(items) > 0) {
            return items;
        }
        List<Item> inner = work.get(0).name().equals("src") ? List.of() : opener.open(work.get(0));
        List<String> names = inner.stream().map(Item::name).toList();
        // In a class of one, the only folder is that person's, and holds a project or a file that names nobody.
        boolean ownWork = names.contains("src")
                || names.equals(List.of("Solution.java"))
                || inner.size() < Math.min(2, items.size());
        return ownWork && Roster.recognised(inner) < 2
                ? items
                : Stream.concat(inner.stream(), items.stream().filter(item -> !item.folder()))
                        .toList();
    }

    @Override
    public void close() throws IOException {
        if (archive != null) {
            archive.close();
        }
    }
}
