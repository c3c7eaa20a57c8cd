/** Takes it for granted that both lists start with a node. */
class NeverEmpty {
    public ListNode merge(ListNode first, ListNode second) {
        ListNode smaller = first.val <= second.val ? first : second;
        ListNode other = smaller == first ? second : first;
        smaller.next = smaller.next == null ? other : merge(smaller.next, other);
        return smaller;
    }
}
