import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        // Add every board on which no two of the n queens attack each other.
        return boards;
    }
}
