#include "tools/referee/majority.hpp"

#include <fmt/core.h>

#include "rulefuzz/engine/workers.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kFewestToAccuse = 3;

// Copies that differ only in white space count once.
std::vector<ProgramFile> without_copies(std::vector<ProgramFile> programs) {
  std::set<std::string> seen;
  std::erase_if(programs, [&](const ProgramFile& program) {
    std::string text = decode_text(read_start(program.file, judge::kMaxSourceBytes));
    std::erase_if(text, [](char letter) { return contains(" \t\r\n", {&letter, 1}); });
    return !seen.insert(text).second;
  });
  return programs;
}

}  // namespace

std::shared_ptr<judge::Program> MajorityAnswers::if_it_passes_the_samples(const ProgramFile& candidate) const {
  try {
    std::shared_ptr<judge::Program> program = judge::Program::from_solution(
        candidate.file, candidate.built_with(parts_.options), parts_.spec.limits, parts_.inputs.first_case().text());
    const auto passes = [&](const Sample& sample) {
      const Outcome<std::string> run = program->run_cold(sample.input.text());
      return run.status == Verdict::AC &&
             (!sample.answer ||
              parts_.comparator.compare_with_stored(sample.input, *sample.answer, run.result).result ==
                  Comparison::right);
    };
    return !program->compile_error() && std::ranges::all_of(parts_.inputs.samples(), passes) ? program : nullptr;
  } catch (const ProblemError&) {
    throw;
  } catch (const std::runtime_error& error) {
    log::debug("{} has no vote: {}", candidate.file.string(), error.what());
    return nullptr;
  }
}

const std::vector<MajorityAnswers::Voter>& MajorityAnswers::voters() const {
  std::call_once(enrolling_, [this] {
    const std::vector<ProgramFile> candidates = without_copies(parts_.spec.voters);
    std::vector<Voter> all(candidates.size());
    parallel_for(usable_cores(), all.size(), [&](std::size_t index) {
      all[index] = {candidates[index].file, if_it_passes_the_samples(candidates[index])};
    });
    std::erase_if(all, [](const Voter& voter) { return !voter.program; });
    voters_ = std::move(all);
  });
  return voters_;
}

// Whoever differs from this camp differs from more than two thirds of the rest.
bool MajorityAnswers::is_clear(std::size_t camp) const {
  return camp >= kFewestToAccuse && 3 * camp > 2 * (voters().size() - 1);
}

bool MajorityAnswers::answers_only_samples() const {
  return voters().size() < kFewestToAccuse && parts_.spec.checker.empty() && parts_.spec.compares_outputs();
}

std::string MajorityAnswers::name() const {
  if (!parts_.spec.compares_outputs()) return "the interactor";
  if (voters().size() >= kFewestToAccuse) return fmt::format("the majority of {} submissions", voters().size());
  return parts_.spec.checker.empty() ? "the samples" : "the samples and the checker";
}

// The input picks the few who are asked first, so that no mistake of theirs goes unnoticed on all inputs.
MajorityAnswers::Poll MajorityAnswers::poll(const Input& input, Asking asking) const {
  const std::vector<Voter>& all = voters();
  Poll poll;
  for (std::size_t asked = 0; asked < all.size() && poll.is_complete; ++asked) {
    const Voter& voter = all[((asking == Asking::a_few ? input.identity() % all.size() : 0) + asked) % all.size()];
    const Outcome<std::string> run =
        asking == Asking::all_cold ? voter.program->run_cold(input.text()) : voter.program->run(input.text());
    if (run.status != Verdict::AC) {
      ++poll.failures[run.status];
      continue;
    }
    const auto same = std::ranges::find_if(
        poll.camps, [&](const Camp& camp) { return parts_.comparator.agree(input, camp.output, run.result); });
    (same != poll.camps.end() ? *same : poll.camps.emplace_back(Camp{run.result, {}})).members.push_back(voter.file);
    const bool is_unanimous = poll.camps.size() == 1 && poll.camps.front().members.size() == kFewestToAccuse;
    poll.is_complete = asking != Asking::a_few || !is_unanimous;
  }
  std::ranges::stable_sort(poll.camps, std::greater{}, [](const Camp& camp) { return camp.members.size(); });
  return poll;
}

Answer MajorityAnswers::answer_by(const Input& input, Asking asking) const {
  constexpr std::size_t kMostCachedBytes = 8 * kMiB;
  if (std::optional<std::string> stored = parts_.inputs.answer_of_sample(input))
    return {.state = AnswerState::known, .text = std::move(*stored), .is_stored = true};
  Answer answer{.state = AnswerState::beyond_reach, .reason = "no right solution gives an answer"};
  if (voters().size() < 2) return answer;
  for (const Asking known : {Asking::all_cold, asking}) {
    const std::lock_guard lock(mutex_);
    if (const auto found = answers_.find({input.identity(), known}); found != answers_.end()) return found->second;
  }
  const Poll result = poll(input, asking);
  std::size_t answered = 0;
  for (const Camp& camp : result.camps) answered += camp.members.size();
  if (answered > 0 && (!result.is_complete || is_clear(result.camps.front().members.size()))) {
    answer = {.state = AnswerState::known,
              .text = result.camps.front().output,
              .has_unasked_witnesses = asking != Asking::all_cold};
  } else {
    answer.reason = "the submissions have no clear majority";
    note_dispute(input, result.camps);
  }
  for (const auto& [failure, count] : result.failures) {
    if (count > 1 && count >= answered) answer.usual_failures.insert(failure);
  }
  const std::lock_guard lock(mutex_);
  answers_bytes_ += sizeof answer + answer.text.size();
  if (answers_bytes_ > kMostCachedBytes) {
    answers_.clear();
    answers_bytes_ = 0;
  }
  return answers_[{input.identity(), asking}] = answer;
}

Answer MajorityAnswers::answer(const Input& input) const { return answer_by(input, Asking::a_few); }

Answer MajorityAnswers::confirm(const Input& input, const fs::path& /*audited*/) const {
  return answer_by(input, Asking::all_cold);
}

void MajorityAnswers::note_dispute(const Input& input, const std::vector<Camp>& camps) const {
  if (camps.size() < 2) return;
  std::set<std::set<fs::path>> split;
  for (const Camp& camp : camps) split.emplace(camp.members.begin(), camp.members.end());
  const std::lock_guard lock(mutex_);
  Input& smallest = disputed_.emplace(split, input).first->second;
  if (input.measure() < smallest.measure()) smallest = input;
}

std::vector<Camp> MajorityAnswers::dispute_on(const Input& input) const {
  std::vector<Camp> camps = poll(input, Asking::all).camps;
  return camps.size() < 2 || is_clear(camps.front().members.size()) ? std::vector<Camp>{} : camps;
}

std::vector<Input> MajorityAnswers::disputed() const {
  std::vector<Input> inputs;
  const std::lock_guard lock(mutex_);
  for (const auto& entry : disputed_) inputs.push_back(entry.second);
  std::ranges::stable_sort(inputs, {}, &Input::measure);
  return inputs;
}

std::vector<std::string> MajorityAnswers::remarks() const {
  if (parts_.spec.voters.empty()) return {};
  return {
      fmt::format("{} of {} submissions have a vote{}; copies count once, and those that fail a sample do not count",
                  voters().size(), parts_.spec.voters.size(),
                  voters().size() > kFewestToAccuse ? "" : ", which is too few to outvote one of them")};
}

}  // namespace rulefuzz
