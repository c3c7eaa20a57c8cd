import java.util.List;

class Validator {
    boolean valid(List<String> board) {
        int n = board.size();
        return n >= 1 && n <= 16 && board.stream().allMatch(row -> row.length() == n && row.matches("[.Q]*"));
    }
}
