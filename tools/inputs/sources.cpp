#include "tools/inputs/sources.hpp"

#include <fmt/core.h>

#include "generators/choices/domain.hpp"
#include "generators/choices/draw.hpp"
#include "generators/choices/mutate.hpp"
#include "generators/language/described.hpp"
#include "tools/spec/samples.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

using choices::kOpeningCases;

constexpr std::size_t kLongestExample = 20000;  // Bytes. A generator whose outputs are longer gets fewer turns.

// A validator may take whole lines, and convert them itself. An edit of their letters gives "4..", or a word too many,
// and it often lets that through.
bool reads_numbers_as_text(const ReadingMaker& validator, const std::string& example) {
  const auto is_of_a_word = [](char letter) { return !contains("0123456789 \n", {&letter, 1}); };
  return std::ranges::count(validator.read(example).tape.choices, choices::Role::letter, &choices::Choice::role) >
         std::ranges::count_if(example, is_of_a_word);
}

// A guess knows nothing of spaces, and gives all reals of a list as many places: 2 becomes 2.0.
bool is_written_alike(const std::string& sample, const Guess& guess) {
  const Input read = guess.maker()->read_or_empty(sample);
  return !draws_with_spaces(sample) && (!read || same_words(read.text(), sample));
}

bool falls_short(const Input& largest) {
  return std::ranges::any_of(largest.tape().choices, [](const choices::Choice& choice) {
    return choice.role == choices::Role::size && choice.value < choice.high / 2;
  });
}

}  // namespace

Sources::Sources(Parts parts, const judge::JudgeOptions& options) : parts_(std::move(parts)) {
  make_generators(options);
  domain = choices::domain_of_edits();
  choose_makers();
  if (const std::optional<Directed>& directed = parts_.directed) {
    streams_ = {directed->case_at};
    domain.draw_smaller = directed->draw_smaller;
    domain.fresh_tries = directed->fresh_tries;
    if (!directed->wanders) domain.last_resorts.clear();
  }
  if (!drawer_ && !generators_.empty()) {
    domain.draw_smaller = [this](const Input&, std::uint64_t seed) { return generated(generators_.front(), seed); };
    domain.fresh_tries = [](const Input& best) { return best.maker() != nullptr ? 100 : 1500; };
  }
  domain.is_legal = [gate = parts_.gate](const Input& input) {
    return input && (gate == nullptr || !gate->objection_to(input));
  };
  domain.generator.draw = [this](std::uint64_t seed, std::uint64_t index) {
    if (index < parts_.samples.size()) return parts_.samples[index];
    const Input input = case_at(seed, index - parts_.samples.size());
    const bool is_legal = domain.is_legal(input);
    tally(input, is_legal);
    return is_legal ? input : Input();
  };
}

// A package's generators were written for its own scripts, so one that does not take a seed is only left out.
void Sources::make_generators(const judge::JudgeOptions& options) {
  for (const ProgramFile& program : parts_.spec.generators) {
    try {
      generators_.emplace_back(program, options);
    } catch (const ProblemError& error) {
      if (!parts_.spec.conventions.works_round_faults) throw;
      log::debug("{}", error.what());
      if (const std::string name = program.file.filename(); std::ranges::count(left_out_, name) == 0)
        left_out_.push_back(name);
    }
  }
  std::ranges::stable_sort(generators_, {},
                           [](const UsersGenerator& one) { return one.usual_bytes / kLongestExample; });
}

void Sources::add_maker(const std::shared_ptr<const choices::Maker>& maker) {
  const Domain<Input> own = choices::domain_of(maker);
  streams_.push_back(own.generator.draw);
  if (drawer_) return;
  drawer_ = maker;
  domain.draw_smaller = own.draw_smaller;
  domain.fresh_tries = own.fresh_tries;
  // Only a description is known to make every legal input, which a proof needs.
  if (maker != parts_.described) return;
  domain.enumerator = own.enumerator;
  if (!parts_.described->description.can_be_enumerated || parts_.spec.is_input_guessed)
    domain.enumerator.count_below = nullptr;
}

// Departures come later, so that a failure which needs none is found first. A statement that forbids none makes them
// likelier to be legal.
void Sources::add_guess() {
  if (!guess_->loose_maker()) return add_maker(guess_->maker());
  const std::uint64_t first_departure = has_stated_bounds() ? kOpeningCases : 4 * kOpeningCases;
  add_maker(guess_->habitual_maker());
  const Stream loose = choices::domain_of(guess_->loose_maker()).generator.draw;
  streams_.back() = [habitual = streams_.back(), loose](std::uint64_t seed, std::uint64_t index) {
    Input input = habitual(seed, index);
    if (input && (index != choices::kLargestCase || !falls_short(input))) return input;
    // Habits may leave no room for the largest case.
    const Input other = loose(seed, index);
    return !input || (other && other.text().size() > 2 * input.text().size()) ? other : input;
  };
  streams_.emplace_back([this, first_departure, loose](std::uint64_t seed, std::uint64_t index) {
    return index < first_departure ? streams_.front()(seed, index) : loose(seed, index);
  });
}

std::vector<std::string> Sources::assumed_by(const Input& input) const {
  return guess_ && is_guessed(input) ? guess_->assumed_by(input.text()) : std::vector<std::string>{};
}

bool Sources::may_break_a_promise(const Input& input) const {
  return guess_ && guess_->stated() && (guess_->stated()->has_gaps() || !assumed_by(input).empty());
}

void Sources::add_generator(const UsersGenerator& generator) {
  if (generator.maker && generator.maker->follows_choices() && !parts_.described && !backward_)
    return add_maker(generator.maker);
  const std::uint64_t turns = streams_.empty() ? 1 : 1 + generator.usual_bytes / kLongestExample;
  streams_.emplace_back([this, &generator, turns](std::uint64_t seed, std::uint64_t index) {
    return mix(index, seed) % turns == 0 ? generated(generator, mix(seed, index)) : streams_.front()(seed, index);
  });
}

void Sources::choose_makers() {
  const bool prefers_tests = parts_.spec.conventions.tests_are_of_many_kinds;
  if (!parts_.described && parts_.validator != nullptr) backward_ = parts_.validator->maker();
  const auto makes = [](const UsersGenerator& generator) {
    return generator.maker && generator.maker->follows_choices();
  };
  for (const Input& sample : parts_.samples) examples_.push_back(sample.text());
  for (const UsersGenerator& generator : generators_) {
    const bool is_short = generator.usual_bytes < kLongestExample || examples_.empty();
    if (is_short && !parts_.described && (!makes(generator) || backward_))
      std::ranges::move(generator.examples(), std::back_inserter(examples_));
  }
  const bool needs_a_guess =
      backward_ ? !backward_->can_draw() && !examples_.empty() && reads_numbers_as_text(*backward_, examples_.front())
                : !parts_.described && (prefers_tests || std::ranges::none_of(generators_, makes));
  if (needs_a_guess) guess_ = Guess::of(parts_.spec, examples_, {parts_.validator, has_generators()});
  if (guess_) backward_ = nullptr;
  for (Input& sample : parts_.samples) {
    if (backward_ || (guess_ && (guess_->is_of_arguments() || is_written_alike(sample.text(), *guess_))))
      sample = editable(sample);
  }

  if (parts_.described) add_maker(parts_.described);
  if (backward_ && backward_->can_draw()) add_maker(backward_);
  // A generator's own cases need no guess, and a validator vouches for guessed ones.
  const bool draws_guesses = guess_ && (generators_.empty() || parts_.validator != nullptr);
  if (draws_guesses && prefers_tests) add_guess();
  for (const UsersGenerator& generator : generators_) add_generator(generator);
  if (draws_guesses && !prefers_tests) add_guess();
  if (backward_ || (guess_ && parts_.validator != nullptr)) add_edits_of_examples();
  if (guess_ && guess_->stated() && guess_->stated()->has_gaps()) stay_near_the_samples();
  require_a_stream();
}

void Sources::add_edits_of_examples() {
  for (const std::string& text : examples_) {
    if (text.size() >= kLongestExample) continue;
    if (Input seed = editable(Input({text})); seed.maker() != nullptr) seeds_.push_back(seed);
  }
  if (!seeds_.empty())
    streams_.emplace_back([this](std::uint64_t seed, std::uint64_t index) { return variant_of_a_seed(seed, index); });
}

// Drawn cases may all break a promise that was not read, and slight edits of a sample mostly keep it.
void Sources::stay_near_the_samples() {
  const Guess::Maker maker = guess_->habitual_maker();
  std::vector<Input> samples;
  for (const std::string& text : examples_) {
    if (text.size() >= kLongestExample) continue;
    if (Input sample = maker->read_or_empty(text)) samples.push_back(sample);
  }
  if (samples.empty()) return;
  streams_.front() = [drawn = streams_.front(), samples, bounds = choices::bound_indices(*maker)](std::uint64_t seed,
                                                                                                  std::uint64_t index) {
    if (index % 2 == 0 || std::ranges::count(bounds, index) > 0) return drawn(seed, index);
    Rng rng(mix(mix(seed, 6), index));
    Input edited = choices::neighbour_of(rng.pick(samples), rng);
    while (edited && rng.percent(25)) edited = choices::neighbour_of(edited, rng);
    return edited ? edited : drawn(seed, index);
  };
}

void Sources::require_a_stream() {
  if (!streams_.empty()) return;
  if (!parts_.spec.tests.empty()) {
    streams_.emplace_back([](std::uint64_t, std::uint64_t) { return Input(); });
    has_only_tests_ = true;
    return;
  }
  const auto is_beyond_ascii = [](char byte) { return static_cast<unsigned char>(byte) > '~'; };
  if (std::ranges::any_of(joined(examples_, ""), is_beyond_ascii) && !parts_.spec.house.function)
    throw ProblemError(
        "the samples hold text that is not ASCII, which no guess or description can make; give a --generator");
  if (!examples_.empty())
    throw ProblemError(
        "the form of the input cannot be guessed from these samples; describe it with --input, or give a --generator");
  if (parts_.spec.samples.empty() && parts_.validator == nullptr)
    throw ProblemError(parts_.spec.statement.empty()
                           ? "there is no sample to make inputs from; give one with --samples"
                           : "no sample could be read from the statement; give one with --samples");
  const std::string why = parts_.validator != nullptr ? parts_.validator->why_no_maker() : "";
  throw ProblemError(why.empty()
                         ? "there is no sample in " + parts_.spec.samples.string()
                         : "no input can be made from the validator " + parts_.spec.validators.front().file.string() +
                               " alone: " + why + "\nGive --samples or a --generator too.");
}

Input Sources::case_at(std::uint64_t seed, std::uint64_t index) const {
  const bool is_firsts = streams_.size() == 1 || index < kOpeningCases || index % 3 != 2;
  return streams_[is_firsts ? 0 : 1 + index / 3 % (streams_.size() - 1)](seed, index);
}

Input Sources::generated(const UsersGenerator& generator, std::uint64_t seed) const {
  try {
    const Input printed({.text = generator.output(seed), .is_given = true});
    std::optional<std::string> why = parts_.gate != nullptr ? parts_.gate->objection_to(printed) : std::nullopt;
    try {
      TextReader reader(printed.text());
      if (!why && parts_.described) return parts_.described->read(reader);
      // A long one is taken apart only if it fails.
      if (!why) return (backward_ || guess_) && printed.text().size() < kLongestExample ? editable(printed) : printed;
    } catch (const ParseError& error) {
      why = error.what();
    }
    if (parts_.spec.is_narrowed) return {};
    generator.program->fail("prints an illegal input: " + *why + on_the_input(printed.text()));
  } catch (const ProblemError& error) {
    if (!parts_.spec.conventions.works_round_faults) throw;
    log::debug("{}", error.what());
    return {};
  }
}

Input Sources::variant_of_a_seed(std::uint64_t seed, std::uint64_t index) const {
  Rng rng(mix(mix(seed, 4), index));
  Input input = rng.pick(seeds_);
  for (int rounds = rng.between(1, 4); rounds > 0; --rounds) input = choices::variant_of(input, rng);
  return input;
}

Input Sources::editable(const Input& input) const {
  if (input.maker() != nullptr) return input;
  const Guess::Maker described = guess_ ? guess_->maker() : parts_.described;
  Input found = backward_   ? Input(backward_->read(input.text()), backward_)
                : described ? described->read_or_empty(input.text())
                            : Input();
  if (!found && !backward_ && !parts_.described) {
    std::vector<std::string> texts =
        examples_.empty() && !generators_.empty() ? generators_.front().examples() : examples_;
    texts.push_back(input.text());
    if (const std::optional<guess::Form> wider = plain_guess(parts_.spec, texts))
      found = wider->maker()->read_or_empty(input.text());
  }
  return found ? found : input;
}

std::shared_ptr<const choices::Maker> Sources::widest_maker() const {
  if (backward_) return backward_;
  if (can_be_widened()) return guess_->widened_maker(domain.is_legal);
  return guess_ && has_stated_bounds() ? guess_->maker() : drawer_;
}

Input Sources::in_widest(const std::string& text) const {
  if (backward_) {
    choices::Made made = backward_->read(text);
    made.is_given = false;
    return Input(std::move(made), backward_);
  }
  const auto* const described = dynamic_cast<const language::Described*>(widest_maker().get());
  const Input read = described != nullptr ? described->read_or_empty(text) : Input();
  // Made anew, so that it does not pass for a text that the user gave.
  return read ? described->make({.given = read.tape().choices, .is_exact = true}) : Input();
}

bool Sources::is_guessed(const Input& input) const {
  const bool is_users = input.maker() == parts_.described.get() && !parts_.spec.is_input_guessed;
  return parts_.validator == nullptr && !parts_.directed && !input.is_given() && !is_users &&
         dynamic_cast<const language::Described*>(input.maker()) != nullptr;
}

bool Sources::has_unlikely_repeat(const Input& input) const {
  return parts_.validator == nullptr && std::ranges::any_of(generators_, [&](const UsersGenerator& generator) {
           return generator.would_never_draw(input);
         });
}

bool Sources::rests_on_the_validator(const Input& input) const {
  const auto has_made_it = [&](const UsersGenerator& generator) { return generator.maker.get() == input.maker(); };
  return parts_.validator != nullptr && !input.is_given() && input.maker() != nullptr &&
         input.maker() != parts_.described.get() && std::ranges::none_of(generators_, has_made_it);
}

std::vector<std::string> Sources::whole_outputs() const {
  std::vector<std::string> texts;
  for (const UsersGenerator& generator : generators_) {
    try {
      std::ranges::move(generator.whole_outputs(), std::back_inserter(texts));
    } catch (const ProblemError& error) {
      log::debug("{}", error.what());
    }
  }
  return texts;
}

Input Sources::remade(const std::string& text) const {
  const Input known = editable(Input({text}));
  const Input made = known.maker() != nullptr ? known.maker()->make({.given = known.tape().choices}) : Input();
  return made && same_words(made.text(), text) ? made : Input();
}

Input Sources::random(const RandomShape& shape, std::uint64_t seed) const {
  using choices::Flavour;
  constexpr std::array<std::optional<Flavour>, 4> kFlavours{std::nullopt, Flavour::uniform, Flavour::mostly_one,
                                                            Flavour::few_values};
  if (Rng rng(seed); parts_.directed) return parts_.directed->random(shape, rng);
  if (!drawer_) return streams_.front()(seed, 0);
  choices::Mix mix{.seed = seed,
                   .scale = 100,
                   .flavour = kFlavours.at(static_cast<std::size_t>(shape.values)),
                   .least = shape.min_size};
  // A validator's conditions are far more often met by small cases.
  if (drawer_ == backward_) mix.scale = Rng(seed).pick(std::array{4, 6, 8, 12, 24, 100});
  if (shape.max_size != 0) mix.scale = mix.most = shape.max_size;
  const Input drawn = draw_input(*drawer_, mix);
  const bool takes_any_size = shape.max_size == 0 && shape.min_size <= 1;
  return !drawn && takes_any_size && !seeds_.empty() ? variant_of_a_seed(seed, 0) : drawn;
}

std::vector<Input> Sources::at_growing_sizes() const {
  constexpr int kLargestSize = 1 << 18;
  std::vector<Input> inputs;
  for (int size = 8; drawer_ && size <= kLargestSize; size *= 2) {
    const Input input = random({.min_size = size, .max_size = size}, mix(size, 5));
    if (!domain.is_legal(input) || (!inputs.empty() && 3 * inputs.back().text().size() > 2 * input.text().size()))
      break;
    inputs.push_back(input);
  }
  return inputs;
}

void Sources::tally(const Input& input, bool is_legal) const {
  if (parts_.gate == nullptr || has_only_tests_) return;
  const std::lock_guard lock(mutex_);
  ++drawn_;
  refused_ += is_legal ? 0 : 1;
  if (!input) return;
  if (is_legal) longest_tape_ = std::max(longest_tape_, input.tape().choices.size());
  for (const choices::Choice& choice : input.tape().choices) {
    if (choice.role == choices::Role::size && choice.high <= static_cast<choices::Number>(choices::kMaxChoices))
      highest_size_ = std::max(highest_size_, choice.high);
  }
}

std::vector<std::string> Sources::remarks() const {
  std::vector<std::string> remarks;
  if (has_only_tests_)
    remarks.emplace_back("no new input can be made from this package, so only its own tests were run");
  if (!left_out_.empty())
    remarks.push_back("these generators print no new input for a seed, and were left out (-v says why): " +
                      joined(left_out_, ", "));
  if (std::optional<std::string> guessed = guess_ ? guess_->remark() : std::nullopt)
    remarks.push_back(std::move(*guessed));
  if (backward_ && !backward_->can_draw() && generators_.empty())
    remarks.push_back(
        "the validator refused most cases that were drawn at random, so all are edits of the samples; a --generator "
        "would find more: " +
        backward_->why_not());
  const std::lock_guard lock(mutex_);
  if (2 * refused_ > drawn_)
    remarks.push_back(fmt::format(
        "the validator refused most cases: {} of {}; a --generator of legal ones would find more", refused_, drawn_));
  if (generators_.empty() && drawn_ >= kOpeningCases && highest_size_ >= 100 &&
      std::cmp_less(10 * longest_tape_, std::min<choices::Number>(highest_size_, 100000))) {
    remarks.push_back(
        fmt::format("no large case got through the validator: a size may be {}, and the largest case had about {} "
                    "values; a --generator would reach them",
                    highest_size_, longest_tape_));
  }
  return remarks;
}

}  // namespace rulefuzz
