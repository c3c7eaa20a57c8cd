class Validator {
    boolean valid(int[] a) {
        return a.length <= 300_000;
    }
}
