#include "tools/inputs/ctd/regex.hpp"

#include <cwctype>
#include <functional>

#include "rulefuzz/reference/text_reader.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::ctd {
namespace {

using namespace choices;

constexpr std::size_t kLongestPattern = 500;

[[noreturn]] void fail(const std::string& why) { throw ParseError({}, "the regular expression " + why); }

char take(std::string_view& rest) {
  if (rest.empty()) fail("ends too soon");
  const char first = rest.front();
  rest.remove_prefix(1);
  return first;
}

bool accept(std::string_view& rest, char sign) { return rest.starts_with(sign) && take(rest) == sign; }

// Lower-case letters come first and control codes last, as an earlier one counts as simpler.
std::string letters_where(const std::function<bool(char)>& holds) {
  std::string letters;
  for (int code = 1; code < 256; ++code) {
    if (holds(static_cast<char>(code))) letters += static_cast<char>(code);
  }
  std::ranges::stable_sort(letters, std::greater{}, [](unsigned char c) {
    return std::tuple(std::islower(c) != 0, std::isgraph(c) != 0, std::isprint(c) != 0);
  });
  return letters;
}

std::string bracket(std::string_view& rest) {
  const bool is_negated = accept(rest, '^');
  std::string listed;
  do {
    if (const std::size_t end = rest.find(":]"); rest.starts_with("[:") && end != std::string_view::npos && end > 2) {
      const std::wctype_t kind = std::wctype(std::string(rest.substr(2, end - 2)).c_str());
      listed += letters_where([&](char c) { return c > 0 && kind != 0 && std::iswctype(c, kind) != 0; });
      rest.remove_prefix(end + 2);
      continue;
    }
    const char first = take(rest);
    const char last = !rest.starts_with("-]") && accept(rest, '-') ? take(rest) : first;
    listed += letters_where([&](char c) { return c >= first && c <= last; });
  } while (!accept(rest, ']'));
  std::string letters = letters_where([&](char c) { return contains(listed, {&c, 1}) != is_negated; });
  if (letters.empty()) fail("has an empty set");
  return letters;
}

}  // namespace

// Backtracks. Each step takes what follows it as a function, which returns true to end the search.
class Regex::Matcher {
 public:
  using Then = std::function<bool(std::size_t)>;

  explicit Matcher(std::string_view text) : text_(text) {}

  void run(const Part& whole) {
    part(whole, 0, [&](std::size_t end) {
      if (!length || end > *length) std::tie(length, best) = std::pair(end, path_);
      return ++matches_ > kMostMatches;
    });
  }

  struct Step {
    Choice choice;
    const Part* run = nullptr;  // If given, the choice counts its letters, from `start` on.
    std::size_t start = 0;
  };
  std::optional<std::size_t> length;
  std::vector<Step> best;

 private:
  // The longest match is nearly always among the first, as repeats are greedy.
  static constexpr int kMostMatches = 200;
  static constexpr std::size_t kDeepest = 3000;
  static constexpr std::size_t kMostSteps = 20000000;

  bool with(const Step& step, const std::function<bool()>& go_on) {
    if (path_.size() > kDeepest || ++steps_ > kMostSteps) throw Refusal{"is too long for its regular expression", true};
    path_.push_back(step);
    const bool is_over = go_on();
    path_.pop_back();
    return is_over;
  }

  bool part(const Part& own, std::size_t at, const Then& then) {
    const Choice count{0, own.fewest, own.most, own.label, Role::size};
    if (own.letters.empty()) return with({count}, [&] { return rounds(own, path_.size() - 1, 0, at, then); });
    const std::string_view ahead = own.is_endless ? text_.substr(at) : text_.substr(at, own.most);
    for (auto taken = static_cast<Number>(std::min(ahead.find_first_not_of(own.letters), ahead.size()));
         taken >= own.fewest; --taken) {
      Step step{count, &own, at};
      step.choice.value = taken;
      if (with(step, [&] { return then(at + taken); })) return true;
    }
    return false;
  }

  bool rounds(const Part& own, std::size_t count_at, Number done, std::size_t at, const Then& then) {
    const Then again = [&](std::size_t end) {
      return (end > at || done < own.fewest) && rounds(own, count_at, done + 1, end, then);
    };
    const Number last = std::ssize(own.alternatives) - 1;
    for (Number kind = 0; kind <= last && (own.is_endless || done < own.most); ++kind) {
      if (with({{kind, 0, last, own.label + 1, Role::kind}},
               [&] { return sequence(own.alternatives[kind], 0, at, again); }))
        return true;
    }
    path_[count_at].choice.value = done;
    return done >= own.fewest && then(at);
  }

  bool sequence(const std::vector<Part>& parts, std::size_t index, std::size_t at, const Then& then) {
    if (index == parts.size()) return then(at);
    return part(parts[index], at, [&](std::size_t end) { return sequence(parts, index + 1, end, then); });
  }

  std::string_view text_;
  std::vector<Step> path_;
  int matches_ = 0;
  std::size_t steps_ = 0;
};

Regex::Regex(std::string_view pattern, Label label, Number longest) : next_label_(label), longest_(longest) {
  if (pattern.size() > kLongestPattern) fail("is longer than the limit of 500 characters");
  whole_ = group(pattern, 0);
  whole_.label = next_label_;
}

Regex::Part Regex::group(std::string_view& rest, int depth) {
  Part whole{.alternatives = {{}}};
  while (depth == 0 ? !rest.empty() : !accept(rest, ')')) {
    const char sign = take(rest);
    if (sign == '|') whole.alternatives.emplace_back();
    if (sign == '|' || sign == '^' || sign == '$') continue;
    Part part = sign == '(' ? group(rest, depth + 1) : Part{.letters = {sign == '\\' ? take(rest) : sign}};
    if (sign == '[') part.letters = bracket(rest);
    if (sign == '.') part.letters = letters_where([](char) { return true; });
    part.label = std::exchange(next_label_, next_label_ + 2);
    add_count(rest, part);
    whole.alternatives.back().push_back(std::move(part));
  }
  return whole;
}

void Regex::add_count(std::string_view& rest, Part& part) {
  if (const bool is_plus = accept(rest, '+'); is_plus || accept(rest, '*')) {
    part.fewest = is_plus ? 1 : 0;
    part.is_endless = true;
  } else if (accept(rest, '?')) {
    part.fewest = 0;
  } else if (accept(rest, '{')) {
    const std::string_view counts = rest.substr(0, rest.find('}'));
    rest.remove_prefix(counts.size());
    take(rest);
    part.fewest = number_in<int>(counts.substr(0, counts.find(','))).value_or(-1);
    part.is_endless = counts.ends_with(',');
    part.most = part.is_endless ? part.fewest : number_in<int>(counts.substr(counts.find(',') + 1)).value_or(-1);
    if (part.fewest < 0 || part.most < part.fewest) fail("has a wrong count");
  }
  if (part.is_endless) part.most = std::max(part.fewest, longest_);
  if (part.fewest < part.most) sizes.push_back(part.label);
}

void Regex::make(const Part& part, Choices& source, std::string& text) {
  const auto count = static_cast<std::size_t>(
      part.fewest < part.most ? source.integer(part.label, part.fewest, part.most, Role::size) : part.most);
  source.expect(text.size() / 4 + count);
  for (std::size_t i = 0; i < count && part.letters.empty(); ++i) {
    const Number last = std::ssize(part.alternatives) - 1;
    for (const Part& inner : part.alternatives[last > 0 ? source.integer(part.label + 1, 0, last, Role::kind) : 0])
      make(inner, source, text);
  }
  if (part.letters.size() == 1) text.append(count, part.letters[0]);
  if (part.letters.size() <= 1) return;
  // Only a text that was read has control codes.
  const auto shown = std::ranges::count_if(part.letters, [](unsigned char c) { return std::isprint(c) != 0; });
  const bool is_narrowed = shown > 0 && source.draws(part.label + 1);
  source.integers(part.label + 1, count, 0, (is_narrowed ? shown : std::ssize(part.letters)) - 1, Role::letter);
  const std::vector<Choice>& made = source.tape.choices;
  for (std::size_t at = made.size() - count; at < made.size(); ++at) text += part.letters[made[at].value];
  if (part.most > 1) source.list_last(part.label, count);
}

std::optional<std::size_t> Regex::match(std::string_view text, Choices& source) const {
  Matcher matcher(text);
  matcher.run(whole_);
  for (auto [choice, run, start] : matcher.best) {
    const bool is_free = choice.low < choice.high;
    choice.high = std::max(choice.high, choice.value);
    if (is_free) source.record(choice);
    if (run == nullptr || run->letters.size() == 1) continue;
    for (const char letter : text.substr(start, choice.value))
      source.record({static_cast<Number>(run->letters.find(letter)), 0, std::ssize(run->letters) - 1, run->label + 1,
                     Role::letter});
    if (run->most > 1) source.list_last(run->label, choice.value);
  }
  return matcher.length;
}

}  // namespace rulefuzz::ctd
