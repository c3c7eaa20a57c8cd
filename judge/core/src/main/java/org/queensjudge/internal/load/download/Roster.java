package org.queensjudge.internal.load.download;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns the items of a download into people. */
final class Roster {
    /** Each takes out of the list what it recognises. The loosest pattern comes last. */
    private static final List<Function<List<Item>, List<Person>>> SYSTEMS =
            List.of(Moodle::take, Blackboard::take, Brightspace::take, Gradescope::take, Canvas::take);

    private Roster() {}

    /** How many people these items name in the way of one of the systems. */
    static int recognised(List<Item> items) {
        return recognise(new ArrayList<>(items)).size();
    }

    static List<Person> of(List<Item> items) {
        List<Item> rest = new ArrayList<>(items);
        List<Person> people = recognise(rest);
        people.addAll(Lookalikes.people(rest));
        people.sort(Download.BY_NAME);
        return withUniqueIds(people);
    }

    private static List<Person> recognise(List<Item> items) {
        List<Person> people = new ArrayList<>();
        SYSTEMS.forEach(system -> people.addAll(system.apply(items)));
        return people;
    }

    private static List<Person> withUniqueIds(List<Person> people) {
        Map<String, Long> uses = people.stream().collect(Collectors.groupingBy(Person::id, Collectors.counting()));
        Set<String> taken = new HashSet<>();
        List<Person> unique = new ArrayList<>();
        for (Person person : people) {
            boolean shared = uses.getOrDefault(person.id(), 0L) > 1;
            String id = shared ? person.source() : person.id();
            while (!taken.add(id)) {
                id += "+";
            }
            unique.add(
                    shared
                            ? person.called(id, person.name())
                                    .doubted(person.doubt()
                                            .orElse("Another entry has the id " + person.id()
                                                    + " too. Each was graded alone."))
                            : person);
        }
        return unique;
    }
}
