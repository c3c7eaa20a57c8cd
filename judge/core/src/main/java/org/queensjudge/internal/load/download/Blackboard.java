package org.queensjudge.internal.load.download;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Blackboard exports every attempt, each with a receipt. The word for an attempt and the receipt's labels are in the course's language. */
final class Blackboard {
    private static final Pattern NAME =
            Pattern.compile("(?<who>.+?)_[^_\\d]+_(?<time>\\d{4}(-\\d\\d){5})(_(?<file>.+)|\\.txt)");
    private static final Pattern RECEIPT_NAME =
            Pattern.compile("(?m)^[^:：\\n]{1,40}[:：]\\h*(?<name>.{1,200}) \\((?<id>[^()]+)\\) *$");

    private Blackboard() {}

    static List<Person> take(List<Item> items) {
        // Without a receipt or the English word, a name with a time in it could be anyone's.
        if (items.stream()
                .map(Item::name)
                .noneMatch(name -> (name.contains("_attempt_") || name.endsWith(".txt"))
                        && NAME.matcher(name).matches())) {
            return List.of();
        }
        Collection<List<Named>> people = Named.take(items, NAME, named -> named.get("who"));
        String shared = StringUtils.getCommonPrefix(
                people.stream().map(own -> own.get(0).get("who")).toArray(String[]::new));
        return people.stream()
                .map(own -> person(own, shared.lastIndexOf('_') + 1))
                .toList();
    }

    /** Both the assignment and the user can have underscores. The receipt settles it, or else what all names share. */
    private static Person person(List<Named> own, int sharedLength) {
        String last =
                Collections.max(own.stream().map(named -> named.get("time")).toList());
        List<Named> attempt =
                own.stream().filter(named -> named.get("time").equals(last)).toList();
        String who = own.get(0).get("who");
        String receipt = attempt.stream()
                .filter(named -> named.get("file").isEmpty())
                .map(named -> named.item().text())
                .findFirst()
                .orElse("");
        Matcher signed = RECEIPT_NAME.matcher(StringUtils.left(receipt, 1000));
        boolean known = signed.find() && who.endsWith("_" + signed.group("id"));
        String id = known ? signed.group("id") : who.substring(sharedLength);
        String name = known ? signed.group("name") : id;
        List<Named> files =
                attempt.stream().filter(named -> !named.get("file").isEmpty()).toList();
        if (!files.isEmpty()) {
            return Person.of(id, name, files)
                    .after(own.stream()
                            .filter(named -> !named.get("file").isEmpty())
                            .toList());
        }
        // What was typed into the browser is in the receipt.
        Item item = attempt.get(0).item();
        return new Person(
                Person.Origin.OTHER,
                id,
                name,
                false,
                item.name(),
                receipt.contains("{")
                        ? List.of(item.as(receipt.contains("</") ? "receipt.html" : "receipt.txt"))
                        : List.of(),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    /** A download of a few people shows too little of what names share. An earlier one knows where the assignment's name ends. */
    static Person alignedWith(Collection<Person> earlier, Person person) {
        return who(person)
                .filter(unused -> person.name().equals(person.id()))
                .flatMap(who -> earlier.stream()
                        .flatMap(other -> who(other).map(theirs -> Strings.CS.removeEnd(theirs, other.id())).stream())
                        .filter(who::startsWith)
                        .min(Comparator.comparingInt(String::length))
                        .map(assignment -> who.substring(assignment.length())))
                .filter(id -> id.length() > person.id().length())
                .map(id -> person.called(id, id))
                .orElse(person);
    }

    private static Optional<String> who(Person person) {
        return Optional.of(NAME.matcher(person.source()))
                .filter(Matcher::matches)
                .map(parts -> parts.group("who"))
                .filter(who -> who.endsWith(person.id()));
    }
}
