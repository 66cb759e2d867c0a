#include "tools/judge/constants.hpp"

#include "tools/support/errors.hpp"

namespace rulefuzz::judge {

std::string Constants::in(const fs::path& program, std::string text) const {
  if (values.empty() || !is_within(fs::weakly_canonical(fs::absolute(program).parent_path()), folder)) return text;
  return filled_in(std::move(text), values);
}

std::string filled_in(std::string text, const Constants::Values& values) {
  if (values.empty()) return text;
  std::string filled;
  std::size_t copied = 0;
  for (std::size_t open = text.find("{{"); open != std::string::npos; open = text.find("{{", open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 2);
    if (close == std::string::npos || text.compare(close, 2, "}}") != 0) continue;
    const auto value = values.find(text.substr(open + 2, close - open - 2));
    if (value == values.end()) continue;
    filled.append(text, copied, open - copied).append(value->second);
    copied = close + 2;
    if (filled.size() > text.size() + 4 * kMiB) throw InputError("the package's constants make a file 4 MiB longer");
  }
  return filled.append(text, copied);
}

}  // namespace rulefuzz::judge
