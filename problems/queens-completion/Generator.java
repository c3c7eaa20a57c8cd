import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards with a few queens that do not attack each other. Every third hidden one may be impossible to finish. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        boolean hidden = group.equals("hidden");
        int n = hidden ? 10 + random.nextInt(7) : 5 + index;
        boolean anyHow = hidden && index % 3 == 0;
        int given = anyHow ? n / 2 : 2 + random.nextInt(n / 3);

        List<Integer> rows = shuffled(n, random);
        int[] columns = new int[n];
        Arrays.fill(columns, -1);
        place(rows.subList(0, anyHow ? given : n), columns, random);

        List<String> board = new ArrayList<>(Collections.nCopies(n, ".".repeat(n)));
        for (int row : rows.subList(0, given)) {
            board.set(row, ".".repeat(columns[row]) + "Q" + ".".repeat(n - columns[row] - 1));
        }
        return new Object[] {board};
    }

    private static boolean place(List<Integer> rows, int[] columns, Random random) {
        if (rows.isEmpty()) {
            return true;
        }
        int row = rows.get(0);
        for (int column : shuffled(columns.length, random)) {
            boolean free = IntStream.range(0, columns.length)
                    .filter(other -> columns[other] >= 0)
                    .noneMatch(other ->
                            columns[other] == column || Math.abs(columns[other] - column) == Math.abs(other - row));
            columns[row] = column;
            if (free && place(rows.subList(1, rows.size()), columns, random)) {
                return true;
            }
            columns[row] = -1;
        }
        return false;
    }

    private static List<Integer> shuffled(int n, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, n).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
