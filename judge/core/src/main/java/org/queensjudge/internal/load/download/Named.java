package org.queensjudge.internal.load.download;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An item whose name fits a system's pattern. */
record Named(Item item, Matcher parts) {
    /** Takes those that fit out of the list, and returns each person's. */
    static Collection<List<Named>> take(List<Item> items, Pattern pattern, Function<Named, String> key) {
        Map<String, List<Named>> byPerson = new TreeMap<>();
        items.removeIf(item -> {
            Named named = new Named(item, pattern.matcher(item.name()));
            return named.parts().matches()
                    && byPerson.computeIfAbsent(key.apply(named), unused -> new ArrayList<>())
                            .add(named);
        });
        return byPerson.values();
    }

    /** Empty if the name has no such part. */
    String get(String group) {
        return Objects.toString(parts.group(group), "");
    }
}
