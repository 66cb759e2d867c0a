/** For a function that uses TreeNode and leaves its definition to the site. */
class TreeNode {
  int val;
  TreeNode left;
  TreeNode right;

  TreeNode() {}

  TreeNode(int value) {
    val = value;
  }

  TreeNode(int value, TreeNode leftChild, TreeNode rightChild) {
    val = value;
    left = leftChild;
    right = rightChild;
  }
}
