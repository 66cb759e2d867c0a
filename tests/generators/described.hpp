// What the tests of descriptions share.
#pragma once

#include "generators/choices/domain.hpp"
#include "generators/language/described.hpp"
#include "rulefuzz/engine/reduce.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {

using choices::Input;
using Numbers = std::vector<std::int64_t>;

inline std::shared_ptr<const language::Described> maker_of(const std::string& description) {
  return std::make_shared<const language::Described>(description);
}

/// The words of a text as numbers; any other word counts as its first letter.
inline Numbers numbers_in(const std::string& text) {
  Numbers numbers;
  for (const std::string_view word : words_of(text)) numbers.push_back(number_in<std::int64_t>(word).value_or(word[0]));
  return numbers;
}

inline Trial<Input, bool> trial_of(const Domain<Input>& domain, const std::function<bool(const std::string&)>& fails) {
  return {domain, in_process<Input, bool>([](const Input&) { return false; }),
          in_process<Input, bool>([fails](const Input& input) { return fails(input.text()); })};
}

}  // namespace rulefuzz::test
