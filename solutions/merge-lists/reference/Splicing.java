/** Hangs the smaller of the two front nodes on the end of the result, until one list is used up. */
class Splicing {
    public ListNode merge(ListNode first, ListNode second) {
        ListNode anchor = new ListNode(0);
        ListNode end = anchor;
        while (first != null && second != null) {
            if (first.val <= second.val) {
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
