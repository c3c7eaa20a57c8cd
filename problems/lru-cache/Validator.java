import java.util.List;

class Validator {
    boolean valid(List<String> calls, List<List<Object>> arguments) {
        for (int i = 1; i < calls.size(); i++) {
            if (calls.get(i).equals("LRUCache")
                    || (calls.get(i).equals("put") && (int) arguments.get(i).get(1) < 0)) {
                return false;
            }
        }
        int capacity = (int) arguments.get(0).get(0);
        return capacity >= 1 && capacity <= 5000 && calls.size() <= 30_001;
    }
}
