// A user's rule, called in batches by a confined worker.
#pragma once

#include <atomic>
#include <cstring>
#include <stdexcept>

#include "tools/fuzz/inside/calls.hpp"
#include "tools/fuzz/workers.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz::fuzzing {

/// A batch of calls. Each is begun, and then given its arguments in order.
class Calls {
 public:
  Calls& begin(int function, int arguments) { return put(function).put(arguments); }
  Calls& number(std::int64_t value) { return put(kNumber).put(value); }
  Calls& size(std::int64_t value) { return put(kSize).put(value); }
  Calls& output(std::size_t count) { return put(kOutput).put(static_cast<std::int64_t>(count)).put(0); }
  /// `use` is kInput or kInputAndOutput.
  template <class Numbers>
  Calls& array(Argument use, const Numbers& numbers) {
    return put(use).put(std::ssize(numbers)).put(0).put_all(numbers);
  }
  template <class Rows>
  Calls& grid(Argument use, const Rows& rows) {
    put(use).put(std::ssize(rows) * std::ssize(rows.front())).put(std::ssize(rows.front()));
    for (const auto& row : rows) put_all(row);
    return *this;
  }

  std::vector<std::int32_t> words{0};  // The first is for the time allowed.

 private:
  Calls& put(std::int64_t word) {
    words.push_back(static_cast<std::int32_t>(word));
    return *this;
  }
  template <class Numbers>
  Calls& put_all(const Numbers& numbers) {
    for (const auto number : numbers) put(number);
    return *this;
  }
};

/// For each call, what it returned and then its output arrays. A std::length_error while reading is the rule's RE.
class Results {
 public:
  explicit Results(std::string_view bytes) : bytes_(bytes) {}
  std::int32_t next() {
    std::int32_t value = 0;
    if (bytes_.size() < sizeof value) throw std::length_error("it ended the process instead of returning");
    std::memcpy(&value, bytes_.data(), sizeof value);
    bytes_.remove_prefix(sizeof value);
    return value;
  }

 private:
  std::string_view bytes_;
};

enum class Patience {
  scaled,  // From the batches so far, in a warm worker. A time-out is then only a suspicion.
  full,
};

class Impl {
 public:
  /// A file that may define any of `functions`.
  Impl(const fs::path& file, std::vector<Function> functions, const judge::Arguments& flags,
       const judge::JudgeOptions& options);

  [[nodiscard]] bool defines(const Function& function) const { return is_defined_.at(number_of(function)); }
  /// Whether the function of these calls is known to hang at times.
  [[nodiscard]] bool has_hung(const Calls& calls) const { return pace_of(calls).has_hung; }
  /// For Calls::begin().
  [[nodiscard]] int number_of(const Function& function) const;
  [[nodiscard]] const std::string& name_of(int number) const { return functions_.at(number).name; }
  [[nodiscard]] Outcome<std::string> run(Calls& calls, Patience patience) const;

  std::optional<std::string> compile_error;

 private:
  struct Pace {
    std::atomic<double> seconds_for_a_word{0};
    std::atomic<bool> is_known{false};
    std::atomic<bool> has_hung{false};
  };
  [[nodiscard]] Pace& pace_of(const Calls& calls) const;

  std::vector<Function> functions_;
  std::vector<bool> is_defined_;
  std::string file_name_;
  Worker worker_;
  std::unique_ptr<judge::Program> program_;
  mutable std::vector<Pace> paces_ = std::vector<Pace>(functions_.size() + 1);  // The last is for listing them.
};

}  // namespace rulefuzz::fuzzing
