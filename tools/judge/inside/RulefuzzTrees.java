/** Between a TreeNode and its values in level order. */
final class RulefuzzTrees {
  private static final int MOST_NODES = 1 << 22;

  static TreeNode of(java.util.List<?> values) {
    java.util.List<TreeNode> nodes = new java.util.ArrayList<>();
    for (int at = 0; at < values.size() && at <= 2 * nodes.size(); at++) {
      if (values.get(at) == null) continue;
      TreeNode node = new TreeNode((int) RulefuzzJson.whole(values.get(at)));
      if (at % 2 == 1) nodes.get(at / 2).left = node;
      else if (at > 0) nodes.get(at / 2 - 1).right = node;
      nodes.add(node);
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  static java.util.List<java.lang.Object> values(TreeNode root) {
    java.util.List<TreeNode> nodes = new java.util.ArrayList<>();
    java.util.List<java.lang.Object> values = new java.util.ArrayList<>();
    nodes.add(root);
    int end = 0;
    for (int at = 0; at < nodes.size(); at++) {
      if (at > MOST_NODES) throw new IllegalStateException("the result has a cycle");
      TreeNode node = nodes.get(at);
      values.add(node == null ? RulefuzzJson.GAP : node.val);
      if (node == null) continue;
      nodes.add(node.left);
      nodes.add(node.right);
      end = at + 1;
    }
    return values.subList(0, end);
  }
}
