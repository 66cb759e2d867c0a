// What reads.h declares. A validator's read takes its value from the text, or makes it and writes the text.
#include <charconv>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <map>
#include <utility>

#include "tools/inputs/inside/decimals.hpp"
#include "tools/inputs/inside/exchange.hpp"
#include "tools/inputs/inside/pattern.hpp"
#include "tools/inputs/inside/reads.h"
#include "tools/inputs/inside/session.hpp"

#define CALLER label_of_caller(__builtin_frame_address(0))

namespace rulefuzz_testlib {

using namespace rulefuzz;
using namespace rulefuzz::testlib;

[[noreturn]] void refuse(const std::string& why) { Session::stop(exchange::kRefused, why); }

namespace {

constexpr const char* kBlanks = " \t\r\n";
constexpr Number kLongestUnbounded = 100;  // Where a pattern or a loop sets no limit, the statement's is unknown.
bool is_line_new = true;
std::optional<char> promised;  // What a look ahead said comes next; 1 for anything else.

Label part_of(Label label, std::uint64_t part) { return static_cast<Label>(mix(label, part) >> 33); }

// Each line starts with a choice of one value, so that the tape shows its rows.
void start_word(Session& session, Label label) {
  if (is_line_new) session.choose(part_of(label, 0), 0, 0, Role::kind, 0);
  is_line_new = false;
  if (std::exchange(promised, std::nullopt) == '\0') refuse("the input has ended");
  if (!session.reads && !session.text.empty() && std::strchr(kBlanks, session.text.back()) == nullptr)
    Session::stop(exchange::kCannotDraw, "it reads two words with nothing between");
}

std::string take_word(Session& session) {
  const std::size_t start = session.offset;
  session.offset = std::min(session.text.find_first_of(kBlanks, start), session.text.size());
  return session.text.substr(start, session.offset - start);
}

[[noreturn]] void refuse_word(const std::string& name, const std::string& word, const std::string& wanted) {
  refuse((name.empty() ? "expected " : name + " must be ") + wanted + ", not '" + word.substr(0, 30) + "'");
}

const Pattern& pattern_of(const std::string& text) {
  static std::map<std::string, std::optional<Pattern>> known;
  const auto [entry, is_new] = known.try_emplace(text);
  if (is_new) entry->second = Pattern::parse(text);
  if (!entry->second) refuse("the pattern \"" + text + "\" is illegal");
  return *entry->second;
}

// Of a wide set, the letters that the samples hold come first: the others are mostly refused later.
std::pair<std::string, std::size_t> alphabet_of(const Pattern::Run& run, const std::string& sample_letters,
                                                bool is_line) {
  std::string usual;
  std::string others;
  const bool is_wide = run.letters.size() > 100;
  for (const char letter : run.letters) {
    if (letter == '\n' || letter == '\r' || (!is_line && std::strchr(kBlanks, letter) != nullptr)) continue;
    const bool is_known =
        sample_letters.empty() ? letter > ' ' && letter <= '~' : sample_letters.find(letter) != std::string::npos;
    (!is_wide || is_known ? usual : others) += letter;
  }
  return {usual + others, usual.empty() ? others.size() : usual.size()};
}

// Makes a text of the pattern, or with `taken` records how that one is made.
std::string run_pattern(Session& session, const Pattern& pattern, Label label, bool is_line,
                        std::optional<std::string_view> taken) {
  std::string made;
  for (const Pattern::Run& run : pattern.runs) {
    label = part_of(label, 1);
    const auto [alphabet, usual] = alphabet_of(run, session.sample_letters, is_line);
    Number length = run.fewest;
    if (run.fewest < run.most) {
      const auto found = taken ? std::optional<Number>(Pattern::reach(run, *taken)) : std::nullopt;
      // A row's length is often tested afterwards, against a size.
      const bool follows_size = session.latest_size > 0 && session.script.mix && session.script.mix->seed % 4 == 0;
      const Number most =
          run.most == Pattern::kUnbounded
              ? std::max({kLongestUnbounded, Number{run.fewest}, found.value_or(0), session.latest_size})
              : run.most;
      length = session.choose(part_of(label, 2), run.fewest, most, Role::size, found,
                              follows_size ? std::optional(session.latest_size) : std::nullopt);
    }
    if (length > 0 && alphabet.empty()) refuse("a pattern allows no letter");
    for (Number i = 0; i < length; ++i) {
      const auto found = taken ? std::optional<Number>(alphabet.find((*taken)[i])) : std::nullopt;
      const bool is_narrowed = !taken && usual < alphabet.size() && session.choices->draws(label);
      const auto wish = is_narrowed ? std::optional(session.choices->propose(label, 0, static_cast<Number>(usual) - 1))
                                    : std::nullopt;
      made += alphabet[alphabet.size() == 1 ? 0
                                            : session.choose(label, 0, static_cast<Number>(alphabet.size()) - 1,
                                                             Role::letter, found, wish)];
    }
    if (taken) taken->remove_prefix(length);
  }
  const std::vector<Pattern>& rest = pattern.alternatives;
  if (rest.empty()) return made;
  std::optional<Number> found;
  if (taken)
    found =
        std::find_if(rest.begin(), rest.end(), [&](const Pattern& one) { return one.matches(*taken); }) - rest.begin();
  const Number kind = session.choose(part_of(label, 3), 0, static_cast<Number>(rest.size()) - 1, Role::kind, found);
  return made + run_pattern(session, rest[kind], part_of(label, 4 + kind), is_line, taken);
}

// Lines that no size counts go on until a closing value, which is the lowest: 0 or -1.
std::optional<Number> closing_wish(Session& session, Label label, Number low) {
  static std::map<Label, Number> draws;
  const std::optional<choices::Mix>& mix = session.script.mix;
  const bool is_counted = session.latest_size != 0 && !session.is_size(label);
  if (!mix || is_counted || (low != 0 && low != -1) || draws[label]++ < mix->scale) return std::nullopt;
  return session.choices->rng().percent(30) ? std::optional(low) : std::nullopt;
}

bool has_form(const std::string& word, int fewest_places, int most_places, RealForm form) {
  if (form == kAnyReal) {
    char* end = nullptr;
    static_cast<void>(std::strtod(word.c_str(), &end));
    return !word.empty() && *end == '\0' && word.find_first_not_of("0123456789+-.eE") == std::string::npos;
  }
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::string fraction = word.substr(std::min(point + 1, word.size()));
  const auto places = static_cast<int>(fraction.size());
  const bool is_minus_zero = word[0] == '-' && std::strtod(word.c_str(), nullptr) == 0;
  return pattern_of("-?(0|[1-9][0-9]*)").matches(word.substr(0, point)) && !is_minus_zero &&
         (point == word.size() || pattern_of("[0-9]+").matches(fraction)) && places >= fewest_places &&
         places <= most_places && (form != kShortestReal || places < 2 || word.back() != '0');
}

// Such as -n or --name. A negative number is none.
std::size_t dashes_of_an_option(const char* word) {
  const std::size_t dashes = std::strspn(word, "-");
  return dashes <= 2 && std::isalpha(word[dashes] & 0xFF) != 0 ? dashes : 0;
}

void require_reading(const Session& session) {
  if (!session.reads) Session::stop(exchange::kCannotDraw, "it looks at single characters");
}

}  // namespace

long long read_integer(long long low, long long high, const std::string& name) {
  Session& session = Session::current();
  const Label label = CALLER;
  const bool starts_line = is_line_new;
  start_word(session, label);
  const auto range = [&] { return "a whole number in " + std::to_string(low) + ".." + std::to_string(high); };
  if (low > high) refuse_word(name, "", range());
  if (!session.reads) {
    const Number value = session.choose(label, low, high, Role::number, std::nullopt,
                                        starts_line ? closing_wish(session, label, low) : std::nullopt);
    session.text += std::to_string(value);
    return value;
  }
  const std::string word = take_word(session);
  Number value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  if (word != std::to_string(value) || value < low || value > high) refuse_word(name, word, range());
  return session.choose(label, low, high, Role::number, value);
}

// A choice is signed, so the upper half of the range is a kind of its own.
unsigned long long read_unsigned(unsigned long long low, unsigned long long high, const std::string& name) {
  constexpr unsigned long long kHalf = 1ULL << 63;
  Session& session = Session::current();
  if (high < kHalf) return read_integer(static_cast<Number>(std::min(low, kHalf - 1)), static_cast<Number>(high), name);
  const Label label = CALLER;
  start_word(session, label);
  const std::string word = session.reads ? take_word(session) : "";
  unsigned long long value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  if (low > high || (session.reads && (word != std::to_string(value) || value < low || value > high)))
    refuse_word(name, word, "a whole number in " + std::to_string(low) + ".." + std::to_string(high));
  const auto taken = [&](unsigned long long part) {
    return session.reads ? std::optional(static_cast<Number>(part)) : std::nullopt;
  };
  const unsigned long long base =
      kHalf * session.choose(part_of(label, 1), low >= kHalf ? 1 : 0, 1, Role::kind, taken(value / kHalf));
  value = base + session.choose(label, static_cast<Number>(std::max(low, base) - base),
                                static_cast<Number>(std::min(high - base, kHalf - 1)), Role::kind, taken(value - base));
  if (!session.reads) session.text += std::to_string(value);
  return value;
}

double read_real(double low, double high, int fewest_places, int most_places, RealForm form, const std::string& name) {
  constexpr double kLargestUnbounded = 1e15;
  Session& session = Session::current();
  const Label label = CALLER;
  start_word(session, label);
  const double lowest = std::isinf(low) ? -kLargestUnbounded : low;
  const double highest = std::isinf(high) ? kLargestUnbounded : high;
  const auto [fewest, most] = decimals::places_to_draw(lowest, highest, fewest_places, most_places);
  std::string word = session.reads ? take_word(session) : "";
  const auto written = static_cast<int>(word.size() - std::min(word.find('.'), word.size() - 1) - 1);
  const std::optional<Number> taken = session.reads ? std::optional(std::clamp(written, fewest, most)) : std::nullopt;
  const int places =
      fewest < most ? static_cast<int>(session.choose(part_of(label, 1), fewest, most, Role::kind, taken)) : fewest;
  const decimals::Steps steps(lowest, highest, places);
  if (!session.reads) {
    if (steps.empty()) refuse_word(name, "", "a real in an empty range");
    const long double made =
        static_cast<long double>(session.choose(label, steps.lowest, steps.highest, Role::number)) / steps.unit;
    word.resize(static_cast<std::size_t>(std::snprintf(nullptr, 0, "%.*Lf", places, made)));
    std::snprintf(word.data(), word.size() + 1, "%.*Lf", places, made);
    if (form == kShortestReal && places > 1) word.resize(std::max(word.find_last_not_of('0'), word.find('.') + 1) + 1);
    session.text += word;
  }
  const double value = std::strtod(word.c_str(), nullptr);
  if (!has_form(word, fewest_places, most_places, form) || value < low || value > high)
    refuse_word(name, word, "a real in " + std::to_string(low) + ".." + std::to_string(high));
  if (session.reads && !steps.empty())
    session.choose(label, steps.lowest, steps.highest, Role::number, steps.nearest(std::clamp(value, lowest, highest)));
  return value;
}

std::string read_text(const std::string& form, bool is_line, const std::string& name) {
  Session& session = Session::current();
  const Label label = CALLER;
  const Pattern& pattern = pattern_of(form);
  std::string word;
  if (is_line && !is_line_new && !session.reads && session.text.back() != ' ')
    Session::stop(exchange::kCannotDraw, "it reads the rest of a line");
  start_word(session, label);
  if (session.reads) {
    const std::size_t start = session.offset;
    session.offset = std::min(session.text.find_first_of(is_line ? "\r\n" : kBlanks, start), session.text.size());
    word = session.text.substr(start, session.offset - start);
  } else {
    session.text += word = run_pattern(session, pattern, label, is_line, std::nullopt);
  }
  if (!pattern.matches(word) || (word.empty() && !is_line)) refuse_word(name, word, "like " + form);
  if (session.reads) run_pattern(session, pattern, label, is_line, word);
  if (is_line && session.reads && session.text[session.offset++] != '\n') refuse("a line must end in LF");
  if (is_line && !session.reads) session.text += '\n';
  is_line_new = is_line;
  return word;
}

void read_exactly(char wanted) {
  Session& session = Session::current();
  is_line_new = is_line_new || wanted == '\n';
  if (!session.reads) {
    if (promised && (*promised == '\0' || *promised == '\n' || wanted == '\0') && *promised != wanted)
      refuse("the input goes on otherwise");
    if (wanted == '\0') return;
    promised.reset();
    session.text += wanted;
  } else if (wanted == '\0' ? session.offset < session.text.size() : session.text[session.offset++] != wanted) {
    const char* const what = wanted == '\0'   ? "the end of the input"
                             : wanted == '\n' ? "the end of the line"
                                              : "one space or mark";
    const auto line = 1 + std::count(session.text.begin(),
                                     session.text.begin() +
                                         std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(session.offset) - 1),
                                     '\n');
    refuse(std::string("expected ") + what + " on line " + std::to_string(line));
  }
}

bool is_at(char wanted) {
  Session& session = Session::current();
  const Label label = CALLER;
  if (promised == '\0') return wanted == '\0';
  const bool is_there = wanted == '\0' ? session.offset >= session.text.size() : session.text[session.offset] == wanted;
  const Number scale = session.script.mix ? std::min(session.script.mix->scale, kLongestUnbounded) : 0;
  const Number goes_on =
      session.choose(label, 0, 1, Role::kind, session.reads ? std::optional<Number>(!is_there) : std::nullopt,
                     session.text.empty() || session.choices->rng().between<Number>(0, scale) > 0);
  if (!session.reads) promised = goes_on != 0 ? '\1' : wanted;
  return goes_on == 0;
}

void skip_blanks(bool within_the_line) {
  Session& session = Session::current();
  if (session.reads) {
    session.offset = std::min(session.text.find_first_not_of(within_the_line ? " \t" : kBlanks, session.offset),
                              session.text.size());
  } else if (!within_the_line && !session.text.empty() && std::strchr(kBlanks, session.text.back()) == nullptr) {
    session.text += '\n';
  }
}

char peek_char() {
  const Session& session = Session::current();
  require_reading(session);
  return session.offset < session.text.size() ? session.text[session.offset] : '\xFF';
}

char read_char() {
  const char next = peek_char();
  Session::current().offset += next != '\xFF' ? 1 : 0;
  return next;
}

void unread_char() {
  require_reading(Session::current());
  --Session::current().offset;
}

bool matches(const std::string& form, const std::string& text) { return pattern_of(form).matches(text); }

long long draw_integer(long long low, long long high, int weight, Stream& stream) {
  return Session::drawing_from(stream).choose_evenly(CALLER, low, high, weight);
}

// It is as good as never 0, so it lies in the middle of its step.
double draw_fraction(int weight, Stream& stream) {
  constexpr Number kSteps = 1000000000;
  const Number step = Session::drawing_from(stream).choose_evenly(CALLER, 0, kSteps - 1, weight, Role::kind);
  return (static_cast<double>(step) + 0.5) / kSteps;
}

std::string draw_text(const std::string& form, Stream& stream) {
  Session& session = Session::drawing_from(stream);
  session.choices->flavour_override = choices::Flavour::uniform;
  return run_pattern(session, pattern_of(form), CALLER, true, std::nullopt);
}

const char* argument(int place) { return place >= 0 && place < argument_count ? arguments[place] : nullptr; }

// Its value follows "=", or is the next argument, or follows a name of one letter. The last one counts.
const char* option(const std::string& name) {
  const char* found = nullptr;
  for (int i = 1; i < argument_count; ++i) {
    const std::size_t dashes = dashes_of_an_option(arguments[i]);
    if (dashes == 0) continue;
    const char* const key = arguments[i] + dashes;
    std::size_t length = std::strcspn(key, "=");
    const char* value = "true";
    if (key[length] == '=') {
      value = key + length + 1;
    } else if (i + 1 < argument_count && dashes_of_an_option(arguments[i + 1]) == 0) {
      value = arguments[++i];
    } else if (std::isdigit(key[1] & 0xFF) != 0) {
      value = key + (length = 1);
    }
    if (name == std::string_view(key, length)) found = value;
  }
  return found;
}

std::string formatted(const char* form, va_list values) {
  va_list again;
  va_copy(again, values);
  std::string text(static_cast<std::size_t>(std::max(0, std::vsnprintf(nullptr, 0, form, again))), '\0');
  va_end(again);
  std::vsnprintf(text.data(), text.size() + 1, form, values);
  return text;
}

}  // namespace rulefuzz_testlib
