#include "tools/inputs/ctd/run.hpp"

#include <fmt/core.h>

#include <cmath>

#include "tools/inputs/ctd/memory.hpp"
#include "tools/inputs/inside/decimals.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::ctd {
namespace {

using namespace choices;
using enum Kind;

constexpr int kTriesOfARound = 8;
constexpr std::size_t kLongestText = 16 * kMaxChoices;
constexpr std::string_view kDigits = "0123456789";

class Run {
 public:
  Run(const Prepared& script, const Script& given, const std::string* text)
      : script_(script),
        source_(given),
        memory_(
            script.syntax.variables, [this](const Node& test) { return looks_at(test); }, script.allowance),
        reads_(text != nullptr),
        text_(reads_ ? *text : "") {}

  Made go() {
    try {
      perform(script_.syntax.commands);
      expect_end();
    } catch (Runaway& runaway) {
      runaway.line = line_;
      throw;
    } catch (Refusal& refusal) {
      if (reads_)
        refusal.why += " on line " + std::to_string(Position{}.after(std::string_view(text_).substr(0, at_)).line);
      refusal.line = line_;
      return {"", std::move(source_.tape), std::move(refusal)};
    }
    return {std::move(text_), std::move(source_.tape), std::nullopt, reads_};
  }

 private:
  [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(at_); }

  void take_a_step() {
    memory_.allow_for(text_.size());
    memory_.spend(1);
  }

  void perform(const std::vector<Node>& commands) {
    for (const Node& command : commands) perform(command);
  }

  void perform(const Node& command) {
    take_a_step();
    line_ = command.at.line;
    const std::vector<Node>& operands = command.operands;
    switch (command.kind) {
      case space: return exactly(" ", "a space");
      case newline: return exactly("\n", "the end of the line");
      case end_of_file: return expect_end();
      case read_text: return exactly(text_of(memory_.value_of(operands[0])), "other text");
      case read_integer: return keep(command, 2, whole_number(command));
      case read_real: return keep(command, 2, real_number(command));
      case read_places: return keep(command, 4, real_number(command));
      case read_regex: return keep(command, 1, matching_text(command));
      case branch: return perform(memory_.holds(operands[0]) ? command.body : command.otherwise);
      case assertion:
        if (!memory_.holds(operands[0])) throw Refusal{fmt::format("the ASSERT of the script's line {} fails", line_)};
        return;
      case set:
        for (std::size_t i = 0; i < operands.size(); i += 2)
          memory_.assign(operands[i], memory_.value_of(operands[i + 1]));
        return;
      case unset:
        for (const Node& name : operands) memory_.unset(name);
        return;
      default: return go_round(command);
    }
  }

  void keep(const Node& command, std::size_t place, Value value) {
    if (++values_ > source_.script().most_values) throw Refusal{"has too many values", true};
    if (place < command.operands.size()) memory_.assign(command.operands[place], std::move(value));
  }

  void write(std::string_view more) {
    if (more.empty()) return;
    if (has_ended_ || text_.size() > kLongestText) throw Refusal{"the input goes on too long", !has_ended_};
    text_ += more;
  }

  void exactly(std::string_view wanted, const char* what) {
    if (!reads_) return write(wanted);
    if (!rest().starts_with(wanted)) throw Refusal{std::string("expected ") + what};
    at_ += wanted.size();
  }

  void expect_end() {
    if (reads_ && !rest().empty()) throw Refusal{"expected the end of the input"};
    has_ended_ = true;
  }

  Number choose(Label label, Number low, Number high, Role role, std::optional<Number> taken) {
    if (!taken) return source_.integer(label, low, high, role);
    source_.record({*taken, low, high, label, role});
    return *taken;
  }

  // While writing, the answer is a choice, and what follows is held to it at the end.
  bool looks_at(const Node& test) {
    const bool asks_for_end = test.kind == is_end;
    if (reads_ || has_ended_) {
      const bool is_there =
          asks_for_end
              ? !reads_ || rest().empty()
              : reads_ && !rest().empty() && contains(text_of(memory_.value_of(test.operands[0])), rest().substr(0, 1));
      if (reads_) source_.record({is_there ? 0 : 1, 0, 1, test.label, Role::kind});
      return is_there;
    }
    const Number scale = asks_for_end && source_.script().mix ? source_.script().mix->scale : 1;
    const bool is_there =
        source_.integer(test.label, 0, 1, Role::kind, source_.rng().between<Number>(0, scale) > 0) == 0;
    has_ended_ = asks_for_end && is_there;
    return is_there;
  }

  std::string_view take_digits() {
    const std::string_view digits = rest().substr(0, rest().find_first_not_of(kDigits));
    at_ += digits.size();
    return digits;
  }

  Value whole_number(const Node& command) {
    const mpz_class low = integer_of(memory_.value_of(command.operands[0]));
    const mpz_class high = integer_of(memory_.value_of(command.operands[1]));
    std::optional<mpz_class> number;
    if (reads_) {
      const std::size_t start = at_;
      at_ += rest().starts_with('-') ? 1 : 0;
      const std::string word = take_digits().empty() ? "" : text_.substr(start, at_ - start);
      if (word.empty() || number.emplace(word, 10).get_str() != word) throw Refusal{"expected a whole number"};
    }
    const auto require_in_range = [&](const mpz_class& value) {
      if (value < low || value > high)
        throw Refusal{fmt::format("{:.30} is not in {:.30}..{:.30}", value.get_str(), low.get_str(), high.get_str())};
    };
    require_in_range(number.value_or(low));
    if (low.fits_slong_p() && high.fits_slong_p()) {
      const Role role = script_.sizes.contains(command.label) ? Role::size : Role::number;
      number = choose(command.label, low.get_si(), high.get_si(), role,
                      number ? std::optional(number->get_si()) : std::nullopt);
    } else {
      number =
          low + long_number(command.label, high - low, number ? std::optional<mpz_class>(*number - low) : std::nullopt);
    }
    if (!reads_) write(number->get_str());
    return std::move(*number);
  }

  // Beyond 64 bits, its length and each digit are choices.
  mpz_class long_number(Label label, const mpz_class& highest, const std::optional<mpz_class>& taken) {
    std::string digits = taken ? taken->get_str() : "";
    digits.resize(choose(label + 1, 1, std::ssize(highest.get_str()), Role::size,
                         taken ? std::optional(std::ssize(digits)) : std::nullopt));
    for (char& digit : digits)
      digit = kDigits[choose(label + 2, 0, 9, Role::letter, taken ? std::optional<Number>(digit - '0') : std::nullopt)];
    source_.list_last(label + 1, digits.size());
    return std::min(mpz_class(digits, 10), highest);
  }

  struct WrittenReal {
    long double value;
    long places;
  };

  Value real_number(const Node& command) {
    const std::vector<Node>& operands = command.operands;
    const long double low = real_of(memory_.value_of(operands[0]));
    const long double high = real_of(memory_.value_of(operands[1]));
    const auto places_at = [&](std::size_t place) {
      return std::clamp<long>(integer_of(memory_.value_of(operands[place])).get_si(), 0, 400);
    };
    const long fewest = command.kind == read_places ? places_at(2) : 0;
    const long most = command.kind == read_places ? places_at(3) : 400;
    const std::string form = operands.back().kind == option ? operands.back().word : "";
    const std::optional<WrittenReal> taken =
        reads_ ? std::optional(take_real(command.kind == read_places, fewest, most, form)) : std::nullopt;
    if (taken && (taken->value < low || taken->value > high))
      throw Refusal{fmt::format("expected a real in {}..{}", low, high)};
    const auto [first, last] = decimals::places_to_draw(low, high, static_cast<int>(fewest), static_cast<int>(most));
    const auto written = taken ? std::optional(std::clamp<Number>(taken->places, first, last)) : std::nullopt;
    const int places =
        first < last ? static_cast<int>(choose(command.label + 1, first, last, Role::kind, written)) : first;
    const decimals::Steps steps(low, high, places);
    if (taken && !steps.empty())
      choose(command.label, steps.lowest, steps.highest, Role::number, steps.nearest(taken->value));
    if (taken) return taken->value;
    if (steps.empty()) throw Refusal{fmt::format("no real lies in {}..{}", low, high)};
    const long double made =
        static_cast<long double>(source_.integer(command.label, steps.lowest, steps.highest)) / steps.unit;
    std::string word = fmt::format("{:.{}f}", made, places);
    if (form == "SCIENTIFIC") {
      if (command.kind == read_places && (made == 0 || places == 0))
        throw Refusal{"a scientific real needs a point, after a digit that is not 0"};
      word = replaced(replaced(fmt::format("{:.{}e}", made, places), "e+0", "e+"), "e-0", "e-");
    }
    write(word);
    return std::strtold(word.c_str(), nullptr);
  }

  WrittenReal take_real(bool states_places, long fewest, long most, const std::string& form) {
    const std::size_t start = at_;
    const auto accept = [&](std::string_view signs) {
      const bool is_there = !rest().empty() && contains(signs, rest().substr(0, 1));
      at_ += is_there ? 1 : 0;
      return is_there;
    };
    accept("-");
    const std::string_view whole = take_digits();
    const bool has_point = accept(".");
    const long places = std::ssize(take_digits());
    const bool has_exponent = form != "FIXED" && accept("eE");
    if (has_exponent) accept("+-");
    const auto is_number = [](std::string_view digits) {
      return digits.size() == 1 || (!digits.empty() && digits[0] != '0');
    };
    const bool is_normalized = whole.size() == 1 && whole != "0" && has_point;
    const bool has_its_form =
        has_exponent ? is_number(take_digits()) && (is_normalized || !states_places) : form != "SCIENTIFIC";
    if (!is_number(whole) || (has_point && places == 0) || places < fewest || places > most || !has_its_form)
      throw Refusal{fmt::format("expected a real with {} to {} places", fewest, most)};
    return {std::strtold(text_.substr(start, at_ - start).c_str(), nullptr), places};
  }

  Value matching_text(const Node& command) {
    std::optional<Regex> computed;
    const auto known = script_.patterns.find(command.label);
    try {
      if (known == script_.patterns.end())
        computed.emplace(text_of(memory_.value_of(command.operands[0])), command.label, script_.longest);
    } catch (const ParseError& error) {
      throw Refusal{error.what()};
    }
    const Regex& pattern = computed ? *computed : known->second;
    std::string word;
    if (!reads_) {
      pattern.make(source_, word);
      write(word);
      return word;
    }
    const std::optional<std::size_t> length = pattern.match(rest(), source_);
    if (!length) throw Refusal{"expected text like " + text_of(memory_.value_of(command.operands[0]))};
    return text_.substr(std::exchange(at_, at_ + *length), *length);
  }

  void go_round(const Node& command) {
    const std::vector<Node>& operands = command.operands;
    const std::size_t head = command.kind == repeat_counting || command.kind == loop_counting ? 1 : 0;
    const bool is_counted = command.kind == repeat || command.kind == repeat_counting;
    const mpz_class count = is_counted ? integer_of(memory_.value_of(operands[head])) : 0;
    if (count < 0) throw Refusal{"a count is negative"};
    if (!reads_ && count > kLongestText) throw Refusal{"the script asks for an input that is too long", true};
    const std::size_t list = source_.open_list(command.label);
    for (long done = 0;; ++done) {
      take_a_step();
      if (head == 1) memory_.assign(operands[0], mpz_class(done));
      if (is_counted ? done >= count : !memory_.holds(operands[head])) break;
      if (done > 0 && operands.size() > head + 1) perform(operands.back());
      perform_round(command.body);
      source_.end_span(list);
    }
  }

  // A long list would never pass its conditions by luck, so a random round that fails one is drawn again.
  void perform_round(const std::vector<Node>& body) {
    const std::size_t round = ++rounds_;
    const std::tuple start(source_.tape.choices.size(), source_.tape.lists.size(), text_.size(), values_);
    const bool is_random = !reads_ && source_.draws_all();
    const std::optional<Flavour> flavour = source_.flavour_override;
    for (int tries = 1;; ++tries) {
      memory_.begin_round();
      try {
        perform(body);
        source_.flavour_override = flavour;
        return;
      } catch (const Refusal& refusal) {
        // Only the innermost round can be undone.
        if (!is_random || refusal.is_too_large || rounds_ != round || tries == kTriesOfARound) throw;
      }
      memory_.undo_round();
      source_.tape.choices.resize(std::get<0>(start));
      source_.tape.lists.resize(std::get<1>(start));
      text_.resize(std::get<2>(start));
      values_ = std::get<3>(start);
      if (tries > 1) source_.flavour_override = Flavour::uniform;
    }
  }

  const Prepared& script_;
  Choices source_;
  Memory memory_;
  bool reads_;
  std::string text_;
  std::size_t at_ = 0;  // How far the text is read.
  bool has_ended_ = false;
  std::size_t line_ = 0;  // In the script.
  std::size_t values_ = 0;
  std::size_t rounds_ = 0;
};

}  // namespace

Made run(const Prepared& script, const Script& given, const std::string* text) { return Run(script, given, text).go(); }

}  // namespace rulefuzz::ctd
