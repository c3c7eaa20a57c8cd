/** Lets a value equal its bounds. */
class AllowsRepeats {
    public boolean isSearchTree(TreeNode root) {
        return between(Integer.MIN_VALUE, root, Integer.MAX_VALUE);
    }

    private static boolean between(int floor, TreeNode node, int ceiling) {
        return node == null
                || (floor <= node.val
                        && node.val <= ceiling
                        && between(floor, node.left, node.val)
                        && between(node.val, node.right, ceiling));
    }
}
