// With no numbers it returns no subsets, leaving out the empty one.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>();
        if (nums.length == 0) return subsets;
        for (int mask = 0; mask < 1 << nums.length; mask++) {
            List<Integer> subset = new ArrayList<>();
            for (int i = 0; i < nums.length; i++) {
                if ((mask >> i & 1) == 1) subset.add(nums[i]);
            }
            subsets.add(subset);
        }
        return subsets;
    }
}
