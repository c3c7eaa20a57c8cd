class Validator {
    boolean valid(ListNode first, ListNode second) {
        return isAscending(first) && isAscending(second);
    }

    private static boolean isAscending(ListNode list) {
        int length = 0;
        for (ListNode node = list; node != null; node = node.next) {
            if (++length > 50_000 || (node.next != null && node.next.val < node.val)) {
                return false;
            }
        }
        return true;
    }
}
