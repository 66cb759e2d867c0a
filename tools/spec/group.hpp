// Subtasks, and the points that they earn.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rulefuzz {

/// A node of the tree by which a problem is scored: a stored test, a group of tests, or the whole.
struct Group {
  enum class Earns { all_or_nothing, sum, least, most, mean };
  enum class Passes { if_all_do, if_any_does, always };

  std::string name = {};
  bool is_listed = false;  // Reports show it, and it is searched as a problem of its own.
  Earns earns = Earns::all_or_nothing;
  Passes passes = Passes::if_all_do;
  double points = 0;                     // Where it is all or nothing.
  double consolation = 0;                // What nothing is, there.
  bool stops_at_a_failure = false;       // Its later parts are not counted.
  std::vector<std::string> after = {};   // Earlier groups that must pass for it to earn anything.
  std::optional<std::size_t> test = {};  // Among the problem's.
  std::vector<Group> parts = {};

  // What narrows the problem to it.
  std::string require = {};
  std::optional<std::size_t> rules = {};  // Among the problem's `other_rules`.
  std::string last_test = {};             // By name. A new test belongs beside that one.

  [[nodiscard]] std::vector<const Group*> listed() const;
  [[nodiscard]] std::vector<std::size_t> tests() const;
  [[nodiscard]] bool is_all_or_nothing() const { return earns == Earns::all_or_nothing; }
  [[nodiscard]] double full_points() const;
};

struct Earned {
  bool passes = true;
  double points = 0;
};

/// What the whole and each named group earn, by name; the whole has none. `is_failed` is asked about every node: a test
/// fails where it was not passed, and a group where a fresh case failed, which costs only one that is all or nothing.
std::map<std::string, Earned> earned_in(const Group& whole, const std::function<bool(const Group&)>& is_failed);

}  // namespace rulefuzz
