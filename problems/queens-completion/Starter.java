import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<String> completeQueens(List<String> board) {
        // Return a finished board that keeps the given queens, or an empty list if there is none.
        return new ArrayList<>();
    }
}
