/** Stops when one list is used up, and forgets what is left of the other. */
class DropsTheRest {
    public ListNode merge(ListNode first, ListNode second) {
        ListNode anchor = new ListNode(0);
        for (ListNode end = anchor; first != null && second != null; end = end.next) {
            if (first.val <= second.val) {
                end.next = new ListNode(first.val);
                first = first.next;
            } else {
                end.next = new ListNode(second.val);
                second = second.next;
            }
        }
        return anchor.next;
    }
}
