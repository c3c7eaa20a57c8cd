/** Compares two values by their difference, which overflows when they are far apart. */
class Subtracts {
    public ListNode merge(ListNode first, ListNode second) {
        ListNode anchor = new ListNode(0);
        ListNode end = anchor;
        while (first != null && second != null) {
            if (first.val - second.val <= 0) {
                end.next = first;
                first = first.next;
            } else {
                end.next = second;
                second = second.next;
            }
            end = end.next;
        }
        end.next = first == null ? second : first;
        return anchor.next;
    }
}
