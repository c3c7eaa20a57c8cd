import java.util.ArrayList;
import java.util.List;

/** Adds the working list itself and not a copy, so backtracking empties every subset. */
class SharesOneList {
    private final List<List<Integer>> subsets = new ArrayList<>();

    public List<List<Integer>> subsets(int[] nums) {
        extend(nums, 0, new ArrayList<>());
        return subsets;
    }

    private void extend(int[] nums, int from, List<Integer> chosen) {
        subsets.add(chosen);
        for (int i = from; i < nums.length; i++) {
            chosen.add(nums[i]);
            extend(nums, i + 1, chosen);
            chosen.remove(chosen.size() - 1);
        }
    }
}
