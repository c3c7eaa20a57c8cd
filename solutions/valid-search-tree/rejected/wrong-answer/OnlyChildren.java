/** Compares a node with its children, and with nothing further down. */
class OnlyChildren {
    public boolean isSearchTree(TreeNode root) {
        return root == null
                || ((root.left == null || root.left.val < root.val)
                        && (root.right == null || root.right.val > root.val)
                        && isSearchTree(root.left)
                        && isSearchTree(root.right));
    }
}
