/* For a function that uses TreeNode and leaves its definition to the site. */
#pragma once

struct TreeNode {
  TreeNode(int value = 0, TreeNode* left_child = nullptr, TreeNode* right_child = nullptr)
      : val(value), left(left_child), right(right_child) {}

  int val;
  TreeNode* left;
  TreeNode* right;
};
