import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Spells of mostly pushing and of mostly popping, each long enough to run into that end of the stack. */
class Generator {
    private static final List<String> ANY = List.of("push", "pop", "peek", "size");

    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        int capacity = 2 * index + random.nextInt(2);
        List<String> calls = new ArrayList<>(List.of("BoundedStack"));
        List<List<Integer>> arguments = new ArrayList<>(List.of(List.of(capacity)));
        for (String usual : List.of("push", "pop", "push", "pop")) {
            for (int i = 0; i < 3 * capacity + 4; i++) {
                String call = random.nextBoolean() ? usual : ANY.get(random.nextInt(ANY.size()));
                calls.add(call);
                arguments.add(call.equals("push") ? List.of(random.nextInt(199) - 99) : List.of());
            }
        }
        return new Object[] {calls, arguments};
    }
}
