class Solution {
    // ListNode is supplied: int val, ListNode next.
    public ListNode merge(ListNode first, ListNode second) {
        // Return the first node of the merged list.
        return null;
    }
}
