/** The smaller front node comes first, and after it the merge of everything else. It takes a stack frame a node. */
class Recursive {
    public ListNode merge(ListNode first, ListNode second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        ListNode smaller = first.val <= second.val ? first : second;
        smaller.next = merge(smaller.next, smaller == first ? second : first);
        return smaller;
    }
}
