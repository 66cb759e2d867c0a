#include "tools/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "rulefuzz/engine/measure.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

void check_shards(const std::vector<Report>& shards, const std::vector<std::string>& names) {
  const Report& first = shards.front();
  std::map<std::uint64_t, std::string> seen;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const Report& shard = shards[i];
    if (shard.problem != first.problem || shard.seed != first.seed || shard.run != first.run ||
        shard.shard.count != first.shard.count) {
      throw InputError(fmt::format(
          "{} and {} are not of one run: their problem, seed, options, submissions or number of shards differ",
          names[0], names[i]));
    }
    if (shard.interrupted) throw InputError(names[i] + " was interrupted; run it again, with --resume");
    if (const auto [earlier, is_new] = seen.emplace(shard.shard.number, names[i]); !is_new) {
      throw InputError(fmt::format("shard {}/{} is given twice: {} and {}", shard.shard.number, shard.shard.count,
                                   earlier->second, names[i]));
    }
  }
  for (std::uint64_t number = 1; number <= first.shard.count; ++number) {
    if (!seen.contains(number)) throw InputError(fmt::format("shard {}/{} is missing", number, first.shard.count));
  }
}

// A failure beats a SKIP, which beats a pass; and a sure or a smaller failure beats another. A shard that had no case
// says nothing.
bool is_more_telling(const Result& a, const Result& b) {
  const auto is_idle = [](const Result& result) { return result.basis && result.cases == 0; };
  if (is_idle(a) || is_idle(b)) return !is_idle(a);
  if (!a.has_failed() || !b.has_failed())
    return a.has_failed() || (a.verdict == Verdict::SKIP && b.verdict == Verdict::AC);
  const auto size = [](const Result& result) {
    const Counterexample example = result.counterexample.value_or(Counterexample{});
    return std::tuple(example.is_unsure(), !example.input,
                      measure_text(example.input.value_or(example.rule_case.value_or(""))));
  };
  return size(a) < size(b);
}

void take_worse_groups(const Result& other, Result& whole) {
  if (other.groups.size() != whole.groups.size()) return;
  for (std::size_t place = 0; place < whole.groups.size(); ++place) {
    GroupResult& group = whole.groups[place];
    const GroupResult& others = other.groups[place];
    if (std::pair(others.points, others.verdict == Verdict::AC) >=
        std::pair(group.points, group.verdict == Verdict::AC))
      continue;
    whole.score = whole.score.value_or(0) - group.points + others.points;
    group = others;
  }
}

void add_share_of_cases(const Result& share, std::vector<Result>& results) {
  const auto whole = std::ranges::find(results, share.subject, &Result::subject);
  if (whole == results.end()) return results.push_back(share);
  Result other = share;
  if (is_more_telling(other, *whole)) std::swap(other, *whole);
  whole->cases += other.cases;
  take_worse_groups(other, *whole);
  add_basis_of(other, *whole);
}

}  // namespace

std::vector<const Counterexample*> Result::counterexamples() const {
  std::vector<const Counterexample*> all;
  if (counterexample) all.push_back(&*counterexample);
  for (const GroupResult& group : groups) {
    if (group.counterexample) all.push_back(&*group.counterexample);
  }
  return all;
}

void add_basis_of(const Result& share, Result& whole) {
  if (!share.basis || !whole.basis) return;
  whole.basis->compared += share.basis->compared;
  whole.basis->undecided += share.basis->undecided;
  if (!whole.basis->ended_by || share.basis->ended_by == Ending::deadline)
    whole.basis->ended_by = share.basis->ended_by;
  if (share.basis->against.size() > whole.basis->against.size()) whole.basis->against = share.basis->against;
  whole.largest_compared = std::max(whole.largest_compared, share.largest_compared);
  whole.largest_run = std::max(whole.largest_run, share.largest_run);
  if (whole.largest_run <= whole.largest_compared) whole.largest_run.reset();
}

Report combine(const std::vector<Report>& shards, const std::vector<std::string>& names) {
  check_shards(shards, names);
  std::vector<const Report*> ordered(shards.size());
  for (const Report& shard : shards) ordered[shard.shard.number - 1] = &shard;
  Report whole = *ordered.front();
  whole.shard = {.splits_cases = whole.shard.splits_cases};
  whole.results.clear();
  // Submissions were dealt round in turn, so they are gathered in turn.
  for (std::size_t round = 0, gathered = 1; gathered > 0; ++round) {
    gathered = 0;
    for (const Report* shard : ordered) {
      if (round >= shard->results.size()) continue;
      ++gathered;
      if (whole.shard.splits_cases) {
        add_share_of_cases(shard->results[round], whole.results);
      } else {
        whole.results.push_back(shard->results[round]);
      }
    }
  }
  for (const Report* shard : ordered) {
    for (const Dispute& dispute : shard->disputed) {
      if (std::ranges::count(whole.disputed, dispute.input, &Dispute::input) == 0) whole.disputed.push_back(dispute);
    }
    for (const std::string& remark : shard->remarks) {
      if (std::ranges::count(whole.remarks, remark) == 0) whole.remarks.push_back(remark);
    }
  }
  return whole;
}

int exit_code(const Report& report) {
  int code = 0;
  bool has_failure =
      !report.illegal_tests.empty() || !std::ranges::all_of(report.judge_faults, &JudgeFault::is_a_warning);
  for (const Result& result : report.results) {
    if (result.has_failed() && result.is_our_failure) return 3;
    has_failure = has_failure || result.is_amiss();
    // Whether enough was compared is settled when the shards are combined.
    if (result.basis && report.shard.count > 1) continue;
    if (result.verdict == Verdict::SKIP) code = std::max(code, result.is_our_failure ? 3 : 2);
  }
  return has_failure ? 1 : code;
}

}  // namespace rulefuzz::report
