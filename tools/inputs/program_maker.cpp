#include "tools/inputs/program_maker.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include "generators/choices/draw.hpp"
#include "tools/inputs/inside/exchange.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

using namespace choices;

constexpr std::uint64_t kProbes = 16;

std::string script_text(const Script& script, const Mix& mix, const std::vector<Label>* sizes,
                        const std::string& letters) {
  std::string text =
      fmt::format("{} {} {} {} {} {} ", mix.seed >> 33 ^ (mix.seed & 0xFFFFFFFF), mix.scale, mix.least, mix.most,
                  mix.flavour ? static_cast<int>(*mix.flavour) : -1, static_cast<int>(mix.reaches_near_bounds));
  const auto add = [&](Number number) { text.append(std::to_string(number)) += ' '; };
  const auto add_list = [&](const auto& numbers) {
    add(std::ssize(numbers));
    for (const auto number : numbers) add(number);
  };
  add_list(mix.largest);
  sizes != nullptr ? add_list(*sizes) : add(-1);
  add_list(letters);
  add(std::ssize(script.given));
  for (const Choice& choice : script.given) {
    add(choice.label);
    add(choice.value);
  }
  return text;
}

// The program could write anything here.
Tape tape_from(std::string_view lines) {
  Tape tape;
  const auto next = [&] { return number_in<Number>(take_word(lines)); };
  for (std::optional<Number> label = next(); label; label = next()) {
    const auto role = static_cast<Role>(next().value_or(0) & 3);
    const Number low = next().value_or(0);
    const Number high = std::max(low, next().value_or(0));
    tape.choices.push_back({std::clamp(next().value_or(0), low, high), low, high, static_cast<Label>(*label), role});
  }
  tape.lists = lists_among(tape.choices);
  return tape;
}

// Whether more follows where the label's values are higher.
bool makes_more(const Maker& maker, const Made& probe, Label label) {
  constexpr std::uint64_t kRaise = 40;
  Script script{.given = probe.tape.choices, .mix = Mix{}};
  std::size_t raised = 0;
  // A 0 or a -1 that ends the input lets more follow too, and counts nothing.
  const auto is_a_terminator = [&](const Choice& choice) {
    constexpr std::ptrdiff_t kLongestLastLine = 3;
    const Choice* const end = script.given.data() + script.given.size();
    return end - &choice <= kLongestLastLine &&
           std::all_of(&choice, end, [](const Choice& later) { return later.value <= 0; });
  };
  for (Choice& choice : script.given) {
    if (choice.label != label || is_a_terminator(choice) || distance_between(choice.value, choice.high) < 4) continue;
    choice.value = shifted(choice.value, std::min(kRaise, distance_between(choice.value, choice.high)));
    ++raised;
  }
  if (raised == 0) return false;
  const Made made = maker.run(script);
  return made.tape.choices.size() > probe.tape.choices.size() + 3 ||
         (!made.refusal && made.text.size() > probe.text.size() + 30 + 3 * raised);
}

// Such as a graph's count of vertices, which lengthens nothing but must keep step with the count of edges.
bool bounds_others(const std::vector<Made>& probes, Label label) {
  constexpr Number kMostVertices = 1000000;
  std::set<Number> bounds;
  for (const Made& probe : probes) {
    const std::vector<Choice>& all = probe.tape.choices;
    const auto bound = std::ranges::find(all, label, &Choice::label);
    if (bound == all.end()) continue;
    // A vertex has the range of the other vertices, and may be near its end by chance.
    const auto is_bounded = [&](const Choice& other) {
      return other.high != bound->high && distance_between(other.high, bound->value) <= 1;
    };
    if (bound->high > kMostVertices || std::count_if(bound + 1, all.end(), is_bounded) < 2) continue;
    bounds.insert(std::find_if(bound + 1, all.end(), is_bounded)->high);
  }
  return bounds.size() >= 3;
}

}  // namespace

class ProgramMaker::Unlearnt final : public Maker {
 public:
  explicit Unlearnt(const ProgramMaker& program) : program_(program) {}
  [[nodiscard]] Made run(const Script& script) const override { return program_.exchange(script, nullptr, nullptr); }
  [[nodiscard]] std::vector<Label> sizes() const override { return {}; }
  [[nodiscard]] std::size_t overhead() const override { return 2 * program_.overhead(); }

 private:
  const ProgramMaker& program_;
};

ProgramMaker::ProgramMaker(std::unique_ptr<JuryProgram> intercepted, std::vector<std::string> samples)
    : ReadingMaker(std::move(samples)), program(std::move(intercepted)), is_generator_(program->role == "generator") {
  // Lines that hold only numbers count only if there are no others, as digits seldom belong in words.
  std::map<char, std::size_t> weights;
  for (const std::string& sample : samples_) {
    for (const std::string_view line : lines_of(sample)) {
      const bool is_numbers = line.find_first_not_of("0123456789 -") == std::string_view::npos;
      for (const char letter : line) weights[letter] += is_numbers ? 0 : 1;
    }
  }
  const bool has_words = std::ranges::any_of(weights, [](const auto& entry) { return entry.second > 0; });
  for (const auto& [letter, weight] : weights) {
    if (letter > 0 && (weight > 0 || !has_words)) sample_letters_ += letter;
  }
}

Made ProgramMaker::exchange(const Script& script, const std::vector<Label>* sizes, const std::string* text) const {
  // A generator that draws until a value is new would never end on the simplest ones.
  const Mix mix = script.mix.value_or(Mix{.scale = 0, .flavour = Flavour::tiny});
  const std::string request =
      fmt::format("{} {:d} {:d} ", static_cast<int>(text != nullptr ? exchange::kRead : exchange::kDraw),
                  script.is_exact, script.mix || is_generator_) +
      script_text(script, mix, sizes, sample_letters_);
  judge::RunRecord record =
      program->built().run_quickly({text != nullptr ? *text : std::string_view(), {}, true, {"", request}});
  const int code = WIFEXITED(record.status) && record.stop == judge::Stop::exited ? WEXITSTATUS(record.status) : -1;
  // What a validator does on input that we made up may be an overflow before the check that would refuse it.
  const bool is_our_doing = text == nullptr && (is_generator_ ? !script.given.empty()
                                                              : sizes != nullptr || record.stop == judge::Stop::exited);
  if (!is_our_doing) program->require_ended(record);
  Made made{"", tape_from(record.extra_output)};
  if (code == 0 || (code == kKattisAccepts && !is_generator_)) {
    made.text = is_generator_ ? with_final_newline(std::move(record.output)) : std::move(record.output);
    if (text != nullptr) made.text = *text;
    made.is_given = text != nullptr;
    return made;
  }
  const std::string detail = judge::outcome_of(record, program->built().limits()).detail;
  if (is_generator_ && !is_our_doing && code != exchange::kTooLarge && sizes != nullptr && !mix.flavour &&
      mix.largest.empty())
    program->fail("fails: " + detail);
  const std::vector<std::string_view> lines = lines_of(trimmed(record.errors));
  made.refusal = {lines.empty() || code < 0 || is_generator_ ? detail : std::string(lines.back()),
                  code == exchange::kTooLarge || record.stop != judge::Stop::exited};
  return made;
}

Made ProgramMaker::run(const Script& script) const { return exchange(script, &learnt().sizes, nullptr); }

Made ProgramMaker::read(const std::string& text) const { return exchange({}, &learnt().sizes, &text); }

const ProgramMaker::Learnt& ProgramMaker::learnt() const {
  std::call_once(learning_, [this] { learnt_ = learn(); });
  return learnt_;
}

// A program does not say which of its numbers are sizes. So it is tried with all of them small.
ProgramMaker::Learnt ProgramMaker::learn() const {
  const Unlearnt small(*this);
  Learnt learnt;
  std::vector<Made> probes;
  for (std::uint64_t i = 0, refused = 0; i < kProbes && refused < 2 + probes.size() / 2; ++i) {
    Made made = draw(small, {.seed = mix(i, 0), .scale = 3 + static_cast<Number>(i % 6)});
    if (made.refusal) learnt.why_not = made.refusal->why;
    made.refusal ? void(++refused) : probes.push_back(std::move(made));
  }
  learnt.can_draw = probes.size() >= kProbes / 2;
  for (const std::string& sample : samples_) {
    if (Made made = exchange({}, nullptr, &sample); !made.refusal && made.text.size() < 20000)
      probes.push_back(std::move(made));
  }
  const auto is_replayed = [&](const Made& probe) {
    return small.run({.given = probe.tape.choices}).text == probe.text;
  };
  // A generator's first choice is its seed. Its text must not hang on that alone.
  const auto has_other_choices = [&](const Made& probe) { return probe.tape.choices.size() > (is_generator_ ? 1 : 0); };
  learnt.follows_choices = std::ranges::any_of(probes, has_other_choices) &&
                           (is_generator_ ? std::ranges::all_of(probes, is_replayed)
                                          : learnt.can_draw || std::ranges::any_of(probes, [&](const Made& probe) {
                                              return !small.run({.given = probe.tape.choices}).refusal;
                                            }));

  std::vector<Tape> tapes;
  std::ranges::transform(probes, std::back_inserter(tapes), &Made::tape);
  const Shape shape = learn_shape(tapes);
  std::map<Label, int> trials;
  for (const Made& probe : probes) {
    std::set<Label> seen;
    for (const Choice& choice : probe.tape.choices) {
      const Label label = choice.label;
      if (choice.role != Role::size || !seen.insert(label).second || std::ranges::count(learnt.sizes, label) > 0)
        continue;
      const bool counts_a_list = shape.contains(label) && !shape.at(label).lists.empty();
      if (counts_a_list || (trials.size() < 200 && trials[label]++ < 2 &&
                            (bounds_others(probes, label) || makes_more(small, probe, label))))
        learnt.sizes.push_back(label);
    }
  }
  return learnt;
}

}  // namespace rulefuzz
