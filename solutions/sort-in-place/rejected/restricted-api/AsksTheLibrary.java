import java.util.Arrays;

/** Leaves the exercise to the library. */
class AsksTheLibrary {
    public void sort(int[] a) {
        Arrays.sort(a);
    }
}
