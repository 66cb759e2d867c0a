// How a package's tests earn points: by testdata.yaml in the legacy version, and by test_group.yaml in 2025-09.
#include "tools/spec/packages/kattis/reading.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages::kattis {
namespace {

using Earns = Group::Earns;

class ScoringReader {
 public:
  ScoringReader(const Reading& reading, const std::vector<RuledTest>& tests, const std::vector<std::size_t>& places)
      : reading_(reading), tests_(tests), places_(places) {}

  // `folder` is a path within data/.
  Group group_at(const fs::path& folder) {
    Group group{.name = folder.parent_path() == "secret" ? folder.filename() : folder};
    while (next_ < tests_.size()) {
      const fs::path name = fs::path(tests_[next_].test.name).lexically_relative(folder.empty() ? "." : folder);
      if (*name.begin() == "..") break;
      if (name.has_parent_path()) {
        group.parts.push_back(group_at(folder / *name.begin()));
        continue;
      }
      group.parts.push_back({.test = places_[next_]});
      group.rules = reading_.spec.place_of(tests_[next_].rules);
      group.last_test = tests_[next_++].test.name;
    }
    if (group.last_test.empty() && !group.parts.empty())
      std::tie(group.rules, group.last_test) = std::tie(group.parts.back().rules, group.parts.back().last_test);
    reading_.is_legacy() ? follow_testdata(folder, group) : follow_test_group(folder, group);
    if (folder == "secret") list_the_groups_of(group);
    return group;
  }

  std::string unknown_scorer;  // What gives points that rulefuzz does not work out.

 private:
  static void list_the_groups_of(Group& secret) {
    secret.is_listed = secret.is_all_or_nothing() ||
                       std::ranges::any_of(secret.parts, [](const Group& part) { return part.test.has_value(); });
    for (Group& part : secret.parts) part.is_listed = !secret.is_listed;
  }

  // A group takes each setting from the nearest file that has it.
  [[nodiscard]] std::string inherited(fs::path folder, const std::string& key) const {
    for (;; folder = folder.parent_path()) {
      const YamlFile file(reading_.data / folder / "testdata.yaml");
      if (!file.at({key}).IsNull() || folder.empty()) return joined(file.words({key}), " ");
    }
  }

  [[nodiscard]] double points_in(const std::string& text, double otherwise, const fs::path& folder) const {
    const std::optional<double> points = text.empty() ? otherwise : number_in<double>(text);
    if (!points || !std::isfinite(*points))
      refuse(reading_.data / folder, "gives `" + printable(text, true) + "` as a score, which is no number");
    return *points;
  }

  void follow_testdata(const fs::path& folder, Group& group) {
    if (inherited(folder, "grading") == "custom") unknown_scorer = "its own grader";
    const double accepted = points_in(inherited(folder, "accept_score"), 1, folder);
    const double rejected = points_in(inherited(folder, "reject_score"), 0, folder);
    for (Group& part : group.parts) {
      if (part.test) std::tie(part.points, part.consolation) = std::pair(accepted, rejected);
    }
    const std::string flags = inherited(folder, "grader_flags");
    group.earns = is_one_of("min", flags)   ? Earns::least
                  : is_one_of("max", flags) ? Earns::most
                  : is_one_of("avg", flags) ? Earns::mean
                                            : Earns::sum;
    if (is_one_of("accept_if_any_accepted", flags)) group.passes = Group::Passes::if_any_does;
    if (is_one_of("always_accept", flags)) group.passes = Group::Passes::always;
    group.stops_at_a_failure = inherited(folder, "on_reject") != "continue";
    if (folder.empty() && is_one_of("ignore_sample", flags))
      std::erase_if(group.parts, [](const Group& part) { return part.name == "sample"; });
    const auto is_worth_it_all = [&](const Group& part) {
      return part.is_all_or_nothing() && part.points == accepted && part.consolation == 0;
    };
    if ((group.earns == Earns::least || group.parts.size() == 1) && group.passes == Group::Passes::if_all_do &&
        folder.has_parent_path() && std::ranges::all_of(group.parts, is_worth_it_all))
      std::tie(group.earns, group.points) = std::pair(Earns::all_or_nothing, accepted);
  }

  void follow_test_group(const fs::path& folder, Group& group) {
    if (folder.empty()) group.earns = Earns::sum;
    if (folder.empty() || folder == "sample") return;
    const YamlFile file(reading_.data / folder / "test_group.yaml");
    const std::string most = file.text({"max_score"});
    if (most == "unbounded" || (most.empty() && folder.parent_path() == "secret"))
      unknown_scorer = "a score with no stated maximum";
    group.points = unknown_scorer.empty() ? points_in(most, folder == "secret" ? 100 : 0, folder) : 0;
    for (const std::string& name : file.words({"require_pass"})) group.after.push_back(fs::path(name).filename());
    const std::string how = file.text({"score_aggregation"});
    if (how == "pass-fail" || (how.empty() && folder != "secret")) return;
    if (!reading_.spec.checker.empty() && group.parts.front().test) unknown_scorer = "its output validator";
    group.earns = how == "min" ? Earns::least : Earns::sum;
    const auto count = static_cast<double>(group.earns == Earns::sum ? group.tests().size() : 1);
    for (Group& part : group.parts) {
      if (part.test) part.points = group.points / count;
    }
  }

  const Reading& reading_;
  const std::vector<RuledTest>& tests_;
  const std::vector<std::size_t>& places_;
  std::size_t next_ = 0;
};

// What a package that rulefuzz wrote says of its groups, beyond what the format can.
void follow_own_notes(const YamlFile& notes, Group& group) {
  if (group.is_listed) {
    group.require = notes.text({"groups", group.name, "require"});
    std::ranges::move(notes.words({"groups", group.name, "after"}), std::back_inserter(group.after));
  }
  for (Group& part : group.parts) follow_own_notes(notes, part);
}

}  // namespace

void read_scoring(const Reading& reading, const std::vector<RuledTest>& tests, const std::vector<std::size_t>& places) {
  ScoringReader reader(reading, tests, places);
  Group whole = reader.group_at("");
  if (is_one_of("score", reading.kinds())) reader.unknown_scorer = "its output validator";
  if (!reader.unknown_scorer.empty())
    return reading.spec.remark(
        "this package's points come from " + reader.unknown_scorer +
        ", which rulefuzz does not follow; each test is judged right or wrong, and no score is worked out");
  follow_own_notes(YamlFile(reading.folder / kOwnNotes), whole);
  if (!whole.listed().empty()) reading.spec.scoring = std::move(whole);
}

}  // namespace rulefuzz::packages::kattis
