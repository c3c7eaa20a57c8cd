package org.queensjudge.internal.jobs.batch;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Decoding;
import org.queensjudge.internal.load.submission.Upload;
import org.queensjudge.internal.model.submission.Submission;

/** Recognises people in the names that Moodle, Canvas and Blackboard give to files. Any other item is one person. */
final class Roster {
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.*)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)");
    private static final Pattern BLACKBOARD =
            Pattern.compile("(?<who>.+)_attempt_(?<time>\\d{4}(-\\d\\d){5})(_(?<file>.+)|\\.txt)");
    private static final Pattern CANVAS = Pattern.compile(
            "(?<name>.+?)(?<late>_LATE|_late)?_(?<id>[1-9]\\d*)_(?<attachment>[1-9]\\d{0,17})_(?<file>.+)");
    private static final Pattern RECEIPT_NAME = Pattern.compile("(?m)^Name: *(?<name>.+) \\((?<id>[^()]+)\\) *$");

    private record Named(Item item, Matcher parts) {
        String get(String group) {
            return Objects.toString(parts.group(group), "");
        }
    }

    private Roster() {}

    /** How many people these items name in the way of one of the three systems. */
    static int recognised(List<Item> items) {
        return recognise(new ArrayList<>(items), "").size();
    }

    /** @param method the name of the method that a solution has */
    static List<Person> of(List<Item> items, String method) {
        List<Item> rest = new ArrayList<>(items);
        List<Person> people = recognise(rest, method);
        for (Item item : rest) {
            String name = item.folder() ? item.name() : Submission.nameOf(item.name());
            people.add(new Person(name, name, false, item.name(), List.of(item.files())));
        }
        people.sort(Comparator.comparing(Person::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Person::id)
                .thenComparing(Person::source));
        return withUniqueIds(people);
    }

    /** Takes out of the list the items that it recognises. */
    private static List<Person> recognise(List<Item> items, String method) {
        List<Person> people = new ArrayList<>();
        take(items, MOODLE, named -> named.get("id")).values().forEach(own -> people.add(moodle(own)));
        Map<String, List<Named>> attempts = take(items, BLACKBOARD, named -> named.get("who"));
        String shared = StringUtils.getCommonPrefix(attempts.keySet().toArray(String[]::new));
        attempts.values().forEach(own -> people.add(blackboard(own, shared.lastIndexOf('_') + 1)));

        // Canvas's pattern is loose enough to fit ann_1_2_x.java and bob_1_2_x.java, so the name is part of the key.
        Map<String, List<Named>> uploads = take(items, CANVAS, named -> named.get("id") + "/" + named.get("name"));
        for (List<Named> own : uploads.values()) {
            // It also fits hw_2026_1_ann.java and hw_2026_1_bob.java, but Canvas has no folders and repeats no number.
            boolean repeats = own.stream()
                            .map(named -> named.get("attachment"))
                            .distinct()
                            .count()
                    < own.size();
            if ((repeats && uploads.size() == 1)
                    || own.stream().anyMatch(named -> named.item().folder())) {
                own.forEach(named -> items.add(named.item()));
            } else {
                people.add(canvas(own, method));
            }
        }
        return people;
    }

    private static Map<String, List<Named>> take(List<Item> items, Pattern pattern, Function<Named, String> key) {
        Map<String, List<Named>> byPerson = new TreeMap<>();
        items.removeIf(item -> {
            Named named = new Named(item, pattern.matcher(item.name()));
            return named.parts().matches()
                    && byPerson.computeIfAbsent(key.apply(named), unused -> new ArrayList<>())
                            .add(named);
        });
        return byPerson;
    }

    private static Person moodle(List<Named> own) {
        return person(own.get(0).get("id"), own.get(0).get("name"), own);
    }

    private static Person canvas(List<Named> own, String method) {
        List<Attachments.Attachment> counting = Attachments.counting(
                own.stream()
                        .sorted(Comparator.comparingLong(named -> Long.parseLong(named.get("attachment"))))
                        .map(named -> Attachments.Attachment.of(
                                named.item(),
                                named.get("file"),
                                !named.get("late").isEmpty()))
                        .toList(),
                method);
        return new Person(
                own.get(0).get("id"),
                own.get(0).get("name"),
                counting.stream().anyMatch(Attachments.Attachment::late),
                counting.stream().map(one -> one.item().name()).collect(joining(", ")),
                counting.stream().map(one -> one.item().as(one.fileName())).toList());
    }

    /** Both the assignment and the user can have underscores. The receipt settles it, or else what all names share. */
    private static Person blackboard(List<Named> own, int sharedLength) {
        String last = own.stream()
                .map(named -> named.get("time"))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        List<Named> attempt =
                own.stream().filter(named -> named.get("time").equals(last)).toList();
        String who = own.get(0).get("who");
        Optional<Matcher> receipt = attempt.stream()
                .filter(named -> named.get("file").isEmpty())
                .map(named -> RECEIPT_NAME.matcher(text(named.item())))
                .filter(name -> name.find() && who.endsWith("_" + name.group("id")))
                .findFirst();
        String id = receipt.map(name -> name.group("id")).orElse(who.substring(sharedLength));
        List<Named> files =
                attempt.stream().filter(named -> !named.get("file").isEmpty()).toList();
        Person person = person(id, receipt.map(name -> name.group("name")).orElse(id), files);
        return files.isEmpty()
                ? new Person(id, person.name(), false, attempt.get(0).item().name(), List.of())
                : person;
    }

    private static String text(Item receipt) {
        try {
            List<Upload> files = receipt.files().uploads();
            return files.isEmpty()
                    ? ""
                    : StringUtils.left(
                            Decoding.text(files.get(0).read(1, "a receipt")).orElse(""), 1000);
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static Person person(String id, String name, List<Named> own) {
        String source = own.stream().map(named -> named.item().name()).collect(joining(", "));
        return new Person(
                id,
                name,
                false,
                source,
                own.stream().map(named -> named.item().as(named.get("file"))).toList());
    }

    private static List<Person> withUniqueIds(List<Person> people) {
        Map<String, Long> uses = people.stream().collect(Collectors.groupingBy(Person::id, Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Person> unique = new ArrayList<>();
        for (Person person : people) {
            String id = uses.getOrDefault(person.id(), 0L) > 1 ? person.source() : person.id();
            while (!taken.add(id)) {
                id += "+";
            }
            unique.add(person.withId(id));
        }
        return unique;
    }
}
