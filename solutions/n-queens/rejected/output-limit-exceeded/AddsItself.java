import java.util.ArrayList;
import java.util.List;

/** Adds the list of boards where it meant to add the board. Raw types let that compile, and the result has no end. */
class AddsItself {
    public List solveNQueens(int n) {
        List boards = new ArrayList();
        List board = new ArrayList();
        board.add("Q");
        boards.add(boards);
        return boards;
    }
}
