/** Hands each subtree the two values that it has to lie between. They are longs, so that every int fits at the root. */
class Bounds {
    public boolean isSearchTree(TreeNode root) {
        return between(Long.MIN_VALUE, root, Long.MAX_VALUE);
    }

    private static boolean between(long floor, TreeNode node, long ceiling) {
        return node == null
                || (floor < node.val
                        && node.val < ceiling
                        && between(floor, node.left, node.val)
                        && between(node.val, node.right, ceiling));
    }
}
