import java.util.ArrayList;
import java.util.List;

class Validator {
    boolean valid(TreeNode root) {
        List<TreeNode> slots = new ArrayList<>();
        slots.add(root);
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i) != null) {
                slots.add(slots.get(i).left);
                slots.add(slots.get(i).right);
            }
        }
        return slots.size() / 2 <= 30_000;
    }
}
