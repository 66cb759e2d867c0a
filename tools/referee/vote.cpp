#include "tools/referee/vote.hpp"

#include <fmt/core.h>

#include "tools/report/advice.hpp"

namespace rulefuzz {
namespace {

using Voters = std::vector<const Ballot*>;

class Count {
 public:
  Count(const Input& input, const Comparator& comparator) : input_(input), comparator_(comparator) {}

  Vote of(const std::vector<Ballot>& ballots, const fs::path& audited) {
    for (const Ballot& ballot : ballots) {
      if (ballot.outcome.status == Verdict::AC) voters_.push_back(&ballot);
    }
    const std::size_t answered = voters_.size();
    if (answered == 0) return {{.state = AnswerState::beyond_reach, .reason = "no right solution gives an answer"}};
    strike_out([this](const Ballot& ballot) { return checkers_objection_to(ballot); }, true);
    if (largest_camp(voters_).size() < 2) strike_out([](const Ballot& ballot) { return ballot.objection(); }, false);
    if (!voters_.empty()) decide(audited);
    for (const Verdict failure : {Verdict::RE, Verdict::TLE, Verdict::MLE}) {
      const auto ends_so = [&](const Ballot& ballot) {
        return ballot.outcome.status == failure && ballot.file != audited;
      };
      if (std::cmp_greater_equal(std::ranges::count_if(ballots, ends_so), answered))
        vote_.answer.usual_failures.insert(failure);
    }
    for (const Ballot& ballot : ballots) {
      const bool crashes = ballot.outcome.status == Verdict::RE && ballot.file != audited;
      // An audit is there to show that right solutions differ.
      const bool differs = audited.empty() && std::ranges::count(outvoted_, &ballot) > 0;
      if ((differs && ballot.is_reference) || ((crashes || differs) && ballot.solves_it_all()))
        vote_.answer.dissents.push_back({ballot.file, crashes, ballot.name()});
    }
    return vote_;
  }

 private:
  [[nodiscard]] std::optional<std::string> checkers_objection_to(const Ballot& ballot) const {
    const std::string& output = ballot.outcome.result;
    if (const auto why = comparator_.objection_to(input_, output, output))
      return "prints what the checker rejects (" + *why + ")";
    for (const Ballot* other : voters_) {
      if (comparator_.compare(input_, output, other->outcome.result).beats_the_answer)
        return "prints what the checker rejects beside the output of " + other->name();
    }
    return std::nullopt;
  }

  void strike_out(const std::function<std::optional<std::string>(const Ballot&)>& objection_to, bool shows_it_wrong) {
    Voters sound;
    for (const Ballot* ballot : voters_) {
      const std::optional<std::string> why = objection_to(*ballot);
      if (!why) {
        sound.push_back(ballot);
        continue;
      }
      if (shows_it_wrong) outvoted_.push_back(ballot);
      vote_.answer.reason = ballot->name() + " " + *why;
      vote_.faults.push_back({.topic = "unsound " + ballot->name(),
                              .what = vote_.answer.reason + ", so it is no witness",
                              .input = input_,

                              .forbids_a_pass = shows_it_wrong && ballot->is_reference});
    }
    voters_ = sound;
  }

  // Those that agree with one of them, who comes first. Among equals, the earliest.
  [[nodiscard]] Voters largest_camp(const Voters& voters) const {
    Voters largest;
    for (const Ballot* leader : voters) {
      Voters camp{leader};
      std::ranges::copy_if(voters, std::back_inserter(camp), [&](const Ballot* other) {
        return other != leader && comparator_.agree(input_, leader->outcome.result, other->outcome.result);
      });
      if (camp.size() > largest.size()) largest = camp;
      if (largest.size() == voters.size()) break;
    }
    return largest;
  }

  void take_answer_of(const Voters& camp) {
    vote_.answer = {AnswerState::known, camp.front()->outcome.result};
    for (const Ballot* other : camp) {
      if (other->outcome.result != vote_.answer.text) vote_.answer.also_right.push_back(other->outcome.result);
    }
  }

  void decide(const fs::path& audited) {
    const Voters camp = largest_camp(voters_);
    const bool is_majority = 2 * camp.size() > voters_.size();
    for (const Ballot* other : voters_) {
      if (std::ranges::count(camp, other) > 0) continue;
      outvoted_.push_back(other);
      const std::string what = fmt::format(
          "{} {} {}{}. It prints {}, and the {} {}", other->name(), is_majority ? "is outvoted by" : "disagrees with",
          camp.front()->name(),
          is_majority ? fmt::format(" and {} more", camp.size() - 1) : ", so nobody is accused on such inputs",
          report::in_one_line(other->outcome.result),
          is_majority                  ? "others"
          : camp.front()->is_reference ? "reference"
                                       : "other",
          report::in_one_line(camp.front()->outcome.result));
      vote_.answer.reason = what;
      vote_.faults.push_back({.topic = (is_majority ? "outvoted " : "disputed ") + other->name(),
                              .what = what,
                              .input = input_,

                              .forbids_a_pass = !is_majority || other->is_reference});
    }
    if (is_majority) return take_answer_of(camp);
    const auto own = std::ranges::find(voters_, audited, &Ballot::file);
    if (own == voters_.end()) return;
    Voters opponents = voters_;
    std::erase_if(opponents, [&](const Ballot* other) {
      return comparator_.agree(input_, other->outcome.result, (*own)->outcome.result);
    });
    if (opponents.empty()) return;
    take_answer_of(largest_camp(opponents));
    vote_.answer.doubt = Doubt::disputed_answer;
  }

  const Input& input_;
  const Comparator& comparator_;
  Voters voters_;
  Voters outvoted_;
  Vote vote_;
};

}  // namespace

std::string Ballot::name() const {
  return (is_reference ? "the reference " : "the accepted solution ") + file.string();
}

Vote vote_on(const Input& input, const std::vector<Ballot>& ballots, const Comparator& comparator,
             const fs::path& audited) {
  return Count(input, comparator).of(ballots, audited);
}

}  // namespace rulefuzz
