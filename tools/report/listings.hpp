// The results of the commands that judge no subject.
#pragma once

#include <variant>

#include "tools/report/locale.hpp"

namespace rulefuzz::report {

using Field = std::variant<std::monostate, bool, std::uint64_t, std::string>;
using Fields = std::vector<std::pair<std::string, Field>>;

struct Survivor {
  std::string fault;
  std::string description;
  std::optional<std::string> input;  // A minimal case that would reject it.
  std::string expected;
};

struct Score {
  std::string problem;
  std::uint64_t cases = 0;
  std::vector<std::string> killed;
  std::vector<Survivor> survived;
  std::vector<std::string> illegal;  // Each is "file:line:column: rule".
  std::vector<std::string> untidy;   // Legal but for white space.
  std::vector<std::string> wrong_answers;
  std::vector<std::string> missing_answers;
  std::vector<std::string> duplicates;
  std::vector<std::string> bounds_missed;
  std::vector<std::string> remarks;
};

}  // namespace rulefuzz::report
