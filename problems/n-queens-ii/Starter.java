class Solution {
    public int totalNQueens(int n) {
        // Count the boards on which no two of the n queens attack each other.
        return 0;
    }
}
