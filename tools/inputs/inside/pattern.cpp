#include "tools/inputs/inside/pattern.hpp"

#include <algorithm>
#include <cstdlib>

namespace rulefuzz::testlib {
namespace {

struct Mark {
  char letter;
  bool is_escaped;

  [[nodiscard]] bool is(char command) const { return !is_escaped && letter == command; }
};
using Marks = const Mark*;

bool parse_letters(Marks& at, Marks end, std::string& letters) {
  if (!at->is('[')) {
    letters = (at++)->letter;
    return true;
  }
  const bool is_negated = ++at != end && at->is('^');
  for (at += is_negated ? 1 : 0; at != end && !at->is(']'); ++at) {
    const bool is_range = end - at > 2 && at[1].is('-') && !at[2].is(']');
    const char first = at->letter;
    at += is_range ? 2 : 0;
    for (int letter = static_cast<unsigned char>(first); letter <= static_cast<unsigned char>(at->letter); ++letter)
      letters += static_cast<char>(letter);
  }
  if (at == end) return false;
  ++at;
  const std::string listed = letters;
  letters.clear();
  for (int code = 1; code < 255; ++code) {
    if ((listed.find(static_cast<char>(code)) == std::string::npos) == is_negated) letters += static_cast<char>(code);
  }
  return true;
}

bool parse_counts(Marks& at, Marks end, Pattern::Run& run) {
  if (at == end || at->is_escaped) return true;
  if (at->is('?') || at->is('*') || at->is('+')) {
    run.fewest = at->is('+') ? 1 : 0;
    run.most = (at++)->is('?') ? 1 : Pattern::kUnbounded;
  } else if (at->is('{')) {
    std::string counts;
    while (++at != end && !at->is('}')) counts += at->letter;
    if (at == end) return false;
    ++at;
    run.fewest = std::atoi(counts.c_str());
    run.most = std::atoi(counts.c_str() + (counts.find(',') + 1));
  }
  return run.fewest >= 0 && run.fewest <= run.most;
}

// The places of the bars outside all brackets, and of the end. None if the brackets do not pair up.
std::vector<Marks> ends_of_alternatives(Marks at, Marks end, Marks& first_close) {
  std::vector<Marks> ends;
  int depth = 0;
  for (; at != end && depth >= 0; ++at) {
    depth += static_cast<int>(at->is('(')) - static_cast<int>(at->is(')'));
    if (depth == 0 && at->is(')') && first_close == nullptr) first_close = at;
    if (depth == 0 && at->is('|')) ends.push_back(at);
  }
  ends.push_back(end);
  return depth == 0 ? ends : std::vector<Marks>{};
}

bool parse_marks(Marks at, Marks end, Pattern& pattern) {
  if (at == end) return false;
  while (at != end) {
    Marks first_close = nullptr;
    const std::vector<Marks> ends = ends_of_alternatives(at, end, first_close);
    if (ends.size() == 1 && at->is('(') && first_close == end - 1) return parse_marks(at + 1, end - 1, pattern);
    if (ends.size() > 1) {
      return std::all_of(ends.begin(), ends.end(), [&](Marks own_end) {
        const Marks start = at;
        at = own_end + 1;
        return parse_marks(start, own_end, pattern.alternatives.emplace_back());
      });
    }
    Pattern::Run& run = pattern.runs.emplace_back();
    if (!parse_letters(at, end, run.letters) || !parse_counts(at, end, run)) return false;
  }
  return true;
}

}  // namespace

std::optional<Pattern> Pattern::parse(const std::string& text) {
  std::vector<Mark> marks;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escaped = text[at] == '\\' && at + 1 < text.size();
    if (is_escaped || text[at] != ' ') marks.push_back({text[at += is_escaped ? 1 : 0], is_escaped});
  }
  Pattern pattern;
  return parse_marks(marks.data(), marks.data() + marks.size(), pattern) ? std::optional(pattern) : std::nullopt;
}

std::size_t Pattern::reach(const Run& run, std::string_view text) {
  return std::min({text.find_first_not_of(run.letters), text.size(), static_cast<std::size_t>(run.most)});
}

bool Pattern::matches(std::string_view text) const {
  for (const Run& run : runs) {
    if (reach(run, text) < static_cast<std::size_t>(run.fewest)) return false;
    text.remove_prefix(reach(run, text));
  }
  const auto matches_rest = [&](const Pattern& alternative) { return alternative.matches(text); };
  return alternatives.empty() ? text.empty() : std::any_of(alternatives.begin(), alternatives.end(), matches_rest);
}

}  // namespace rulefuzz::testlib
