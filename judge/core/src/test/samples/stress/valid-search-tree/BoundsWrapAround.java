// Inclusive bounds are narrowed by 1, which wraps around below a node that holds an int limit.
class Solution {
    public boolean isSearchTree(TreeNode root) {
        return within(root, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private boolean within(TreeNode node, int low, int high) {
        if (node == null) return true;
        if (node.val < low || node.val > high) return false;
        return within(node.left, low, node.val - 1) && within(node.right, node.val + 1, high);
    }
}
