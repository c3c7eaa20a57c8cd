// Each subset is built in rising order starting above 0, so zero and negative numbers are never chosen.
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), subsets);
        return subsets;
    }

    private void extend(int[] nums, int last, List<Integer> chosen, List<List<Integer>> subsets) {
        subsets.add(new ArrayList<>(chosen));
        for (int value : nums) {
            if (value <= last) continue;
            chosen.add(value);
            extend(nums, value, chosen, subsets);
            chosen.remove(chosen.size() - 1);
        }
    }
}
