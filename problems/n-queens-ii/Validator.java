class Validator {
    boolean valid(int n) {
        return n >= 1 && n <= 14;
    }
}
