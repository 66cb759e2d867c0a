#include "tools/spec/vocabulary.hpp"

#include <fmt/core.h>

#include <numeric>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::size_t edits_between(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t by_exchange = diagonal + (letter == other[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({by_exchange, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

bool is_misspelling_of(std::string_view known, const std::string& name) {
  constexpr std::size_t kLongName = 8;
  return name.size() < 2 * known.size() &&
         edits_between(lower_case(name), lower_case(std::string(known))) <= (known.size() < kLongName ? 1U : 2U);
}

}  // namespace

void account_for(const std::vector<std::string>& met, const Vocabulary& known, const std::string& place,
                 Specification& spec) {
  constexpr std::size_t kLongestName = 80;
  for (const std::string& name : met) {
    if (is_one_of(name, known.honoured) || is_one_of(name, known.harmless)) continue;
    const std::string has = " has `" + printable(name.substr(0, kLongestName), true) + "`, which ";
    if (is_one_of(name, known.refused))
      throw InputError(place + has + "can change a verdict, and which rulefuzz cannot follow");
    for (const std::string_view meant : words_of(known.honoured)) {
      if (is_misspelling_of(meant, name))
        throw InputError(fmt::format("{}{}is not known; was `{}` meant?", place, has, meant));
    }
    const std::string remark = has + "rulefuzz does not know, and leaves out";
    // Each group of a package may have the same key.
    if (std::ranges::none_of(spec.remarks, [&](const std::string& made) { return made.ends_with(remark); }))
      spec.remark(place + remark);
  }
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& entry : entries_of(folder)) {
    const std::string name = entry.filename();
    if (!is_clutter(entry) && !name.starts_with('.') && !name.starts_with("LICEN") && !name.starts_with("README") &&
        !is_one_of(lower_extension(entry), ".md .pdf .html .png .jpg .svg"))
      names.push_back(name);
  }
  return names;
}

}  // namespace rulefuzz
