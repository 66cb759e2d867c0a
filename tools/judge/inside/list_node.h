/* For a function that uses ListNode and leaves its definition to the site. */
#pragma once

struct ListNode {
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}

  int val;
  ListNode* next;
};
