import java.util.Arrays;

class Validator {
    boolean valid(int[] nums) {
        return nums.length <= 12 && Arrays.stream(nums).distinct().count() == nums.length;
    }
}
