// The answer is empty as soon as either list is empty.
class Solution {
    public ListNode merge(ListNode first, ListNode second) {
        if (first == null || second == null) return null;
        ListNode dummy = new ListNode(0);
        ListNode tail = dummy;
        while (first != null && second != null) {
            if (first.val <= second.val) {
                tail.next = first;
                first = first.next;
            } else {
                tail.next = second;
                second = second.next;
            }
            tail = tail.next;
        }
        tail.next = first != null ? first : second;
        return dummy.next;
    }
}
