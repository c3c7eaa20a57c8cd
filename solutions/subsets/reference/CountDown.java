import java.util.ArrayList;
import java.util.List;

/** Reads each binary number as a choice of items. It runs backwards at both depths, where order is free. */
class CountDown {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>();
        for (int choice = (1 << nums.length) - 1; choice >= 0; choice--) {
            List<Integer> subset = new ArrayList<>();
            for (int i = nums.length - 1; i >= 0; i--) {
                if ((choice >> i & 1) == 1) {
                    subset.add(nums[i]);
                }
            }
            subsets.add(subset);
        }
        return subsets;
    }
}
