// The olympiads' data/generator.sh writes each group's validator flags along with its tests. It is read, and not run.
#include "tools/spec/packages/kattis/reading.hpp"

namespace rulefuzz::packages::kattis {
namespace {

// Nothing if the shell would have more to do than to fill in a variable.
std::optional<std::string> filled_in(std::string_view word, const std::map<std::string, std::string>& variables) {
  const std::size_t dollar = word.find('$');
  if (word.find_first_of("`\"'(") != std::string_view::npos) return std::nullopt;
  if (dollar == std::string_view::npos) return std::string(word);
  const auto known = variables.find(replaced(replaced(std::string(word.substr(dollar + 1)), "{", ""), "}", ""));
  return known != variables.end() ? std::optional(std::string(word.substr(0, dollar)) + known->second) : std::nullopt;
}

}  // namespace

judge::Arguments limits_of_the_last_group(const fs::path& data) {
  const fs::path script = data / (fs::is_regular_file(data / "generator.sh") ? "generator.sh" : "generator");
  const std::string text = fs::is_regular_file(script) ? decode_text(read_file(script)) : "";
  std::map<std::string, std::string> variables;
  judge::Arguments limits;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = words_of(line.substr(0, line.find('#')));
    if (words.empty()) continue;
    if (const std::size_t equals = words[0].find('='); words.size() == 1 && equals != std::string_view::npos)
      variables[std::string(words[0].substr(0, equals))] =
          filled_in(words[0].substr(equals + 1), variables).value_or("$");
    if (words[0] == "group" || words[0] == "limits") limits.clear();
    for (std::size_t i = 1; words[0] == "limits" && i < words.size(); ++i)
      limits.push_back(filled_in(words[i], variables).value_or("$"));
  }
  const bool is_understood = std::ranges::none_of(limits, [](const std::string& flag) { return contains(flag, "$"); });
  return is_understood ? limits : judge::Arguments{};
}

}  // namespace rulefuzz::packages::kattis
