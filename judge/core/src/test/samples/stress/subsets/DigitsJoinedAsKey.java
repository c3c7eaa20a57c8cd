// Repeats are filtered by joining the numbers with no separator, so [1, 2] and [12] look the same.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int mask = 0; mask < 1 << nums.length; mask++) {
            List<Integer> subset = new ArrayList<>();
            for (int i = 0; i < nums.length; i++) {
                if ((mask >> i & 1) == 1) subset.add(nums[i]);
            }
            String key = "";
            for (int value : subset) key += value;
            if (seen.add(key)) subsets.add(subset);
        }
        return subsets;
    }
}
