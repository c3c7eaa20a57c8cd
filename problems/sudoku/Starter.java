class Solution {
    public void solve(char[][] grid) {
        // Replace every '.' in grid with its digit.
    }
}
