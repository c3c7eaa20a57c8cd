import java.util.ArrayList;
import java.util.List;
import java.util.Arrays;

/** Takes a grid of characters for a list of strings. Each row needs new String(row). */
class CharsForStrings {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        char[][] grid = new char[n][n];
        List<String> board = Arrays.asList(grid);
        boards.add(board);
        return boards;
    }
}
