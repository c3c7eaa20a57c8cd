package org.queensjudge.internal.model.problem;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a problem's groups to grade, and with what limits in place of their own.
 *
 * @param groups never empty
 */
public record Selection(
        Problem problem,
        List<Group> groups,
        @Nullable Duration time,
        @Nullable Long heapBytes) {
    /** From options as a user typed them; null stands for the problem's own choice. */
    public static Selection of(
            Problem problem, @Nullable String groups, @Nullable String time, @Nullable String memory) {
        return new Selection(
                problem,
                problem.select(groups),
                time == null ? null : Limits.parseTime(time),
                memory == null ? null : Limits.parseMemory(memory));
    }

    public Selection withGroups(List<Group> others) {
        return new Selection(problem, others, time, heapBytes);
    }

    public Limits limits(Group group) {
        return new Limits(
                time != null ? time : group.limits().time(),
                heapBytes != null ? heapBytes : group.limits().heapBytes());
    }
}
