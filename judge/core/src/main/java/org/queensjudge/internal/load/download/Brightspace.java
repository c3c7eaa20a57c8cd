package org.queensjudge.internal.load.download;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Brightspace exports every attempt, named for its time, and an index. */
final class Brightspace {
    private static final Pattern NAME = Pattern.compile(
            "(?<id>\\d+)-\\d+ - (?<name>.+?)\\h?- (?<time>((?! - ).)*\\d{4}((?! - ).)*)( - (?<file>.+))?");
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .parseLenient()
            .appendPattern("[MMM d, uuuu][d MMM, uuuu][d MMM uuuu] [h:mm a][H:mm]")
            .toFormatter(Locale.ENGLISH);

    private Brightspace() {}

    static List<Person> take(List<Item> items) {
        List<Person> people = Named.take(items, NAME, named -> named.get("id")).stream()
                .map(Brightspace::person)
                .toList();
        items.removeIf(item -> !people.isEmpty() && item.name().equals("index.html"));
        return people;
    }

    private static Person person(List<Named> own) {
        Map<String, List<Named>> attempts = own.stream().collect(Collectors.groupingBy(named -> named.get("time")));
        Function<List<Named>, Person> with =
                files -> Person.of(own.get(0).get("id"), own.get(0).get("name"), files);
        try {
            return with.apply(Collections.max(
                                    attempts.entrySet(), Comparator.comparing(attempt -> time(attempt.getKey())))
                            .getValue())
                    .after(own);
        } catch (DateTimeParseException unknownLanguage) {
            return with.apply(own)
                    .doubted("There are " + attempts.size()
                            + " attempts, and which is the last cannot be told from their dates.");
        }
    }

    private static LocalDateTime time(String text) {
        return LocalDateTime.parse(
                text.replaceAll("\\h+", " ").replace(".", "").replaceFirst("[_-]?(\\d\\d)( ?[AaPp][Mm])?$", ":$1$2"),
                TIME);
    }
}
