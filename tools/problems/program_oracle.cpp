#include "rulefuzz/problems/program_oracle.hpp"

#include <fmt/core.h>

#include <cmath>

#include "rulefuzz/judge/verdict.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostCachedBytes = 8 * kMiB;
constexpr std::size_t kBytesPerEntry = 64;

std::uint64_t geometric_mean(std::uint64_t a, std::uint64_t b) {
  return static_cast<std::uint64_t>(std::sqrt(static_cast<double>(std::max<std::uint64_t>(a, 1))) *
                                    std::sqrt(static_cast<double>(b)) / 1.000001);
}

}  // namespace

Helper::Helper(fs::path file, std::string role, judge::JudgeOptions options, judge::Limits limits)
    : file_(std::move(file)), role_(std::move(role)), options_(std::move(options)), limits_(limits) {}

judge::Program& Helper::program() {
  const std::lock_guard lock(mutex_);
  try {
    if (!program_) program_ = judge::Program::from_file(file_, options_, limits_);
  } catch (const InputError& error) {
    throw InputError(fmt::format("the {} {}: {}", role_, file_.string(), error.what()));
  }
  if (const auto& error = program_->compile_error())
    throw InputError(fmt::format("the {} {} does not compile:\n{}", role_, file_.string(), *error));
  return *program_;
}

judge::RunRecord Helper::run(const judge::Request& request) {
  judge::RunRecord record = program().run_once(request);
  if (record.stop == judge::Stop::exited && (record.status & 0x7F) == 0) return record;
  throw InputError(
      fmt::format("the {} {} fails: {}", role_, file_.string(), judge::outcome_of(record, program().limits()).detail));
}

ProgramOracle::ProgramOracle(std::shared_ptr<Helper> reference, Domain<Input> domain, double seconds)
    : reference_(std::move(reference)), domain_(std::move(domain)), seconds_(seconds) {}

Outcome<std::string> ProgramOracle::answer(const Input& input) {
  const Measure measure = domain_.measure(input);
  const Size size{measure.values + measure.letters,
                  measure.magnitude_overflows > 0 ? ~std::uint64_t{0} : measure.magnitude};
  const std::uint64_t key = measure.hash();
  {
    const std::lock_guard lock(mutex_);
    if (const auto cached = answers_.find(key); cached != answers_.end()) return {Verdict::AC, cached->second};
    if (size.values > most_values_.value_or(size.values) || size.magnitude > most_magnitude_.value_or(size.magnitude)) {
      return {Verdict::SKIP, "", "it is too slow for inputs of this size"};
    }
  }
  const std::string text = domain_.print(input);
  judge::Program& program = reference_->program();
  Outcome<std::string> outcome = program.run(text);
  if (outcome.provisional && outcome.status == Verdict::RE) outcome = program.confirm(text, outcome);

  const std::lock_guard lock(mutex_);
  learn(size, outcome, text);
  if (outcome.status == Verdict::AC && cached_bytes_ + outcome.result.size() < kMostCachedBytes) {
    cached_bytes_ += kBytesPerEntry + outcome.result.size();
    answers_[key] = outcome.result;
  }
  return outcome;
}

Outcome<std::string> ProgramOracle::answer_cold(const Input& input) {
  return reference_->program().run_cold(domain_.print(input));
}

// A brute force is slow by the count of values or by their magnitude. The ceiling goes between what it has
// managed and what it has not.
void ProgramOracle::learn(const Size& size, const Outcome<std::string>& outcome, const std::string& text) {
  if (outcome.status == Verdict::AC) {
    answered_ = {std::max(answered_.values, size.values), std::max(answered_.magnitude, size.magnitude)};
  } else if (outcome.status != Verdict::TLE && outcome.status != Verdict::MLE) {
    if (first_failure_.empty())
      first_failure_ = outcome.detail + "\non the input:\n" + std::string(trimmed(text.substr(0, 300)));
  } else if (size.values > answered_.values) {
    most_values_ = std::min(most_values_.value_or(size.values), geometric_mean(answered_.values, size.values));
  } else if (size.magnitude > answered_.magnitude) {
    most_magnitude_ =
        std::min(most_magnitude_.value_or(size.magnitude), geometric_mean(answered_.magnitude, size.magnitude));
  } else {
    most_values_ = std::min(most_values_.value_or(size.values), std::max<std::uint64_t>(size.values * 3 / 4, 1));
  }
}

std::vector<std::string> ProgramOracle::remarks() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> remarks;
  const std::string slow =
      fmt::format("the reference passes its limit of {:g} s or its memory on large cases, so cases stay ", seconds_);
  if (most_values_) remarks.push_back(slow + fmt::format("at or below {} values", *most_values_));
  if (most_magnitude_) remarks.push_back(slow + fmt::format("at or below a sum of magnitudes of {}", *most_magnitude_));
  if (!first_failure_.empty())
    remarks.push_back("the reference fails on some inputs, which were passed over: " + first_failure_);
  return remarks;
}

}  // namespace rulefuzz
