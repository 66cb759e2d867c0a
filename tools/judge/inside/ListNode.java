/** For a function that uses ListNode and leaves its definition to the site. */
class ListNode {
  int val;
  ListNode next;

  ListNode() {}

  ListNode(int value) {
    val = value;
  }

  ListNode(int value, ListNode rest) {
    val = value;
    next = rest;
  }
}
