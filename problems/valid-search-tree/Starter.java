class Solution {
    // TreeNode is supplied: int val, TreeNode left, TreeNode right.
    public boolean isSearchTree(TreeNode root) {
        // Return whether the values are in search order.
        return false;
    }
}
