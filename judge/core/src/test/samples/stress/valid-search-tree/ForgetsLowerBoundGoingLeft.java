// Going left drops the lower bound, so a value too small for a right subtree is missed.
class Solution {
    public boolean isSearchTree(TreeNode root) {
        return within(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean within(TreeNode node, long low, long high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return within(node.left, Long.MIN_VALUE, node.val) && within(node.right, node.val, high);
    }
}
