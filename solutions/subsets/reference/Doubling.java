import java.util.ArrayList;
import java.util.List;

/** Each number doubles the subsets so far: they stay as they are, and come again with the number added. */
class Doubling {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> subsets = new ArrayList<>(List.of(List.of()));
        for (int number : nums) {
            for (List<Integer> without : List.copyOf(subsets)) {
                List<Integer> with = new ArrayList<>(without);
                with.add(number);
                subsets.add(with);
            }
        }
        return subsets;
    }
}
