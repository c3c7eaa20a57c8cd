import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Search trees of random shapes. About half are then spoilt at one node, which still fits its parent and children. */
class Generator {
    Object[] generate(String group, int index, long seed) {
        Random random = new Random(seed);
        List<TreeNode> inOrder = new ArrayList<>();
        int value = -random.nextInt(1000);
        for (int i = 0; i < 10 + 15 * index; i++) {
            value += 2 + random.nextInt(20);
            inOrder.add(new TreeNode(value));
        }
        TreeNode root = link(inOrder, random);
        if (random.nextBoolean()) {
            spoil(inOrder, random);
        }
        return new Object[] {root};
    }

    private static TreeNode link(List<TreeNode> inOrder, Random random) {
        if (inOrder.isEmpty()) {
            return null;
        }
        int middle = random.nextInt(inOrder.size());
        TreeNode root = inOrder.get(middle);
        root.left = link(inOrder.subList(0, middle), random);
        root.right = link(inOrder.subList(middle + 1, inOrder.size()), random);
        return root;
    }

    /** Moves a value onto or just past its neighbour in order, where that is a grandparent or higher still. */
    private static void spoil(List<TreeNode> inOrder, Random random) {
        List<Runnable> faults = new ArrayList<>();
        int past = random.nextInt(2);
        for (int i = 1; i < inOrder.size(); i++) {
            TreeNode lower = inOrder.get(i - 1);
            TreeNode higher = inOrder.get(i);
            if (lower.right == null && higher.left != lower) {
                faults.add(() -> lower.val = higher.val + past);
            } else if (higher.left == null && lower.right != higher) {
                faults.add(() -> higher.val = lower.val - past);
            }
        }
        faults.get(random.nextInt(faults.size())).run();
    }
}
