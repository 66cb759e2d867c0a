/** Between a ListNode and the list of its values. */
final class RulefuzzLinkedLists {
  private static final int MOST_NODES = 1 << 22;

  static ListNode of(java.util.List<?> values) {
    ListNode head = null;
    for (int at = values.size(); at-- > 0; ) {
      ListNode node = new ListNode((int) RulefuzzJson.whole(values.get(at)));
      node.next = head;
      head = node;
    }
    return head;
  }

  static java.util.List<Integer> values(ListNode head) {
    java.util.List<Integer> values = new java.util.ArrayList<>();
    for (ListNode node = head; node != null; node = node.next) {
      if (values.size() > MOST_NODES) throw new IllegalStateException("the result has a cycle");
      values.add(node.val);
    }
    return values;
  }
}
