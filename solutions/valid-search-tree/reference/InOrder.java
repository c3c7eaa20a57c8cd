import java.util.ArrayDeque;
import java.util.Deque;

/** Visits the nodes from left to right, with a stack of its own. The values have to rise all the way. */
class InOrder {
    public boolean isSearchTree(TreeNode root) {
        Deque<TreeNode> waiting = new ArrayDeque<>();
        long last = Long.MIN_VALUE;
        TreeNode next = root;
        while (next != null || !waiting.isEmpty()) {
            for (; next != null; next = next.left) {
                waiting.push(next);
            }
            TreeNode visited = waiting.pop();
            if (visited.val <= last) {
                return false;
            }
            last = visited.val;
            next = visited.right;
        }
        return true;
    }
}
