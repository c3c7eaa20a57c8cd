import java.util.ArrayList;
import java.util.List;

/** Adds to the list that it is looping over. */
class GrowsWhileLooping {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>(List.of(List.of()));
        for (int number : nums) {
            for (List<Integer> without : subsets) {
                subsets.add(new ArrayList<>(without));
                subsets.get(subsets.size() - 1).add(number);
            }
        }
        return subsets;
    }
}
