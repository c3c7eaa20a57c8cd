package org.queensjudge.internal.load.download;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Moodle exports each person's or group's current attempt. The default group has no number. */
final class Moodle {
    private static final Pattern NAME =
            Pattern.compile("(?<who>(?<name>.*?)(_(?<id>\\d+))?)_assignsubmission_[a-z]+_?(?<file>.*)");

    private Moodle() {}

    static List<Person> take(List<Item> items) {
        return Named.take(items, NAME, Moodle::id).stream()
                .map(own -> Person.of(id(own.get(0)), own.get(0).get("name"), own)
                        .from(
                                Person.Origin.MOODLE,
                                false,
                                Optional.of(own.get(0).get("who") + "_assignsubmission_file/feedback.html")))
                .toList();
    }

    private static String id(Named named) {
        return StringUtils.defaultIfEmpty(named.get("id"), named.get("name"));
    }
}
