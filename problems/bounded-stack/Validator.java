import java.util.List;

class Validator {
    boolean valid(List<String> calls, List<List<Object>> arguments) {
        int capacity = (int) arguments.get(0).get(0);
        // A constructor that throws leaves nothing to call.
        return calls.lastIndexOf("BoundedStack") == 0
                && calls.size() <= 1001
                && capacity <= 1000
                && (capacity >= 1 || calls.size() == 1);
    }
}
