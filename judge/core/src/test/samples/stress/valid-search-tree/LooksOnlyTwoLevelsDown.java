// Each node is compared with its children and grandchildren, but with nothing deeper.
class Solution {
    public boolean isSearchTree(TreeNode root) {
        if (root == null) return true;
        TreeNode left = root.left, right = root.right;
        if (left != null) {
            if (left.val >= root.val) return false;
            if (left.right != null && left.right.val >= root.val) return false;
        }
        if (right != null) {
            if (right.val <= root.val) return false;
            if (right.left != null && right.left.val <= root.val) return false;
        }
        return isSearchTree(left) && isSearchTree(right);
    }
}
