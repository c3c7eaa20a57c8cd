package org.queensjudge.internal.server.courses;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.queensjudge.internal.model.fault.BadInput;

/** A course. Its times are typed and shown in its own zone. */
public record Course(long id, String title, ZoneId zone, String joinCode) {
    private static final DateTimeFormatter SHOWN =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm zzz", Locale.ENGLISH);
    private static final DateTimeFormatter TO_THE_SECOND =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm:ss zzz", Locale.ENGLISH);

    public String path() {
        return "/courses/" + id;
    }

    public String show(Instant instant) {
        return (instant.getEpochSecond() % 60 == 0 ? SHOWN : TO_THE_SECOND).format(instant.atZone(zone));
    }

    /** As a browser's field has it. */
    String typed(Instant instant) {
        return instant.atZone(zone).toLocalDateTime().toString();
    }

    /** Where the clocks go back and a time comes twice, a start is the first and an end the second. */
    Instant parse(String what, String typed, boolean end) {
        if (!typed.matches("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(:\\d\\d)?")) {
            throw noTime(what, typed);
        }
        try {
            LocalDateTime local = LocalDateTime.parse(typed.replace(' ', 'T'));
            if (zone.getRules().getValidOffsets(local).isEmpty()) {
                throw new BadInput(what + " is " + typed.replace('T', ' ') + ", which the clocks skip in " + zone
                        + "; choose another time.");
            }
            return (end ? local.atZone(zone).withLaterOffsetAtOverlap() : local.atZone(zone)).toInstant();
        } catch (DateTimeParseException e) {
            throw noTime(what, typed);
        }
    }

    private static BadInput noTime(String what, String typed) {
        return new BadInput(what + " is \"" + typed + "\"; write it like 2027-01-31 17:00.");
    }
}
