// One run of a testlib program: its script, its choices, and the text that it reads or has made.
#pragma once

#include <map>

#include "generators/choices/choices.hpp"
#include "tools/inputs/inside/reads.h"

namespace rulefuzz::testlib {

using choices::Label;
using choices::Number;
using choices::Role;

class Session {
 public:
  /// Reads the script when first called. The tape is written when the program ends, however it does.
  static Session& current();
  /// The same, for choices that are that stream's random numbers.
  static Session& drawing_from(rulefuzz_testlib::Stream& stream);

  /// With `taken`, the value is that of the text, and is only recorded.
  Number choose(Label label, Number low, Number high, Role role, std::optional<Number> taken = {},
                std::optional<Number> wish = {});
  /// For a generator: evenly, as it expects. A `weight` above 0 favours high values.
  Number choose_evenly(Label label, Number low, Number high, int weight, Role role = Role::number);
  [[noreturn]] static void stop(int code, const std::string& why);
  [[nodiscard]] bool is_size(Label label) const { return !sizes_ || sizes_->count(label) > 0; }

  bool reads = false;
  std::string text;
  std::size_t offset = 0;  // How far the text is read.
  std::string sample_letters;
  Number latest_size = 0;
  choices::Script script;
  std::optional<choices::Choices> choices;

 private:
  Session();
  static void write_results();
  Number choose_anew(const choices::Choice& range, std::optional<Number> taken, std::optional<Number> wish);

  std::optional<std::set<Label>> sizes_;
  std::unordered_map<Label, std::uint64_t> draws_;
  rulefuzz_testlib::Stream* stream_ = nullptr;  // Null unless it is seeded.
  std::map<long long, std::vector<choices::Choice>> drawn_by_seed_;
};

/// Tells one place in the program from another, by the calls that led to the function whose frame this is.
Label label_of_caller(const void* frame);

extern int argument_count;
extern char** arguments;

}  // namespace rulefuzz::testlib
