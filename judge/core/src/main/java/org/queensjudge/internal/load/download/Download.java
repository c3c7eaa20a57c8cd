package org.queensjudge.internal.load.download;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.load.submission.Archive;
import org.queensjudge.internal.load.submission.Upload;
import org.queensjudge.internal.model.fault.BadInput;

/** The people in some folders or archives, each seen through any single folder that wraps all its items. */
public final class Download implements Closeable {
    static final Comparator<Person> BY_NAME = Comparator.comparing(Person::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Person::id)
            .thenComparing(Person::source);

    private static final int MOST_ENTRIES = 200_000;
    private static final int MOST_MEGABYTES = 2048;
    private static final int MOST_MEGABYTES_OF_A_TAR = 256;

    private final List<Archive> archives = new ArrayList<>();
    private final Map<String, Person> people = new HashMap<>();

    /**
     * Someone who is here already is replaced.
     *
     * @param out the output folder, which is nobody's submission if it lies inside
     */
    public void add(Path path, Path out) {
        try {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            List<Person> found = Roster.of(items(path, out));
            if (found.isEmpty()) {
                throw new BadInput(path + " has no submissions in it.");
            } else if (Files.exists(out) && Files.isSameFile(path, out)) {
                throw new BadInput("Choose an --out other than the submissions' own folder.");
            }
            List<Person> earlier = List.copyOf(people.values());
            found.stream()
                    .map(person -> Gradescope.besideAnyOf(earlier, Blackboard.alignedWith(earlier, person)))
                    .forEach(person -> people.put(person.id(), person));
        } catch (IOException e) {
            throw BadInput.cannot("read", path, e);
        }
    }

    private List<Item> items(Path path, Path out) throws IOException {
        if (Files.isDirectory(path)) {
            return ofFolder(path, out);
        } else if (Archive.isTar(path)) {
            return ofEntries(Archive.ofTar(path, MOST_ENTRIES, MOST_MEGABYTES_OF_A_TAR));
        }
        archives.add(Archive.open(path));
        return ofEntries(archives.get(archives.size() - 1).uploads(MOST_ENTRIES, MOST_MEGABYTES));
    }

    public List<Person> people() {
        return people.values().stream().sorted(BY_NAME).toList();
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
                || (Files.exists(path.resolve("state/lock")) && Files.isDirectory(path.resolve("feedback")))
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
                .filter(item -> item.folder() || item.name().matches("(?i).*\\.(java|class|jar|zip|tar|tgz|gz)"))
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
    public void close() {
        archives.forEach(IOUtils::closeQuietly);
    }
}
