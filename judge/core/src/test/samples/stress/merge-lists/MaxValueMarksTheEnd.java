// A finished list counts as Integer.MAX_VALUE, so it wins a tie with a real node of that value and throws.
class Solution {
    public ListNode merge(ListNode first, ListNode second) {
        ListNode dummy = new ListNode(0);
        ListNode tail = dummy;
        while (first != null || second != null) {
            int a = first == null ? Integer.MAX_VALUE : first.val;
            int b = second == null ? Integer.MAX_VALUE : second.val;
            if (a <= b) {
                tail.next = first;
                first = first.next;
            } else {
                tail.next = second;
                second = second.next;
            }
            tail = tail.next;
        }
        return dummy.next;
    }
}
