// A function that draws, as a maker.
#include <istream>
#include <set>

#include "generators/choices/domain.hpp"
#include "generators/choices/passes.hpp"
#include "generators/choices/shrinking_gen.hpp"
#include "generators/strategies/typed_strategies.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/generators/arbitrary.hpp"

namespace rulefuzz {
namespace {

using namespace choices;

constexpr std::size_t kMostChoices = 20000;  // Recursion that never ends must not use up the stack.
constexpr std::size_t kLongCase = 500;       // From here on, lists stay short.
constexpr std::size_t kChoicesToAScale = 6;

class FunctionMaker final : public Maker {
 public:
  explicit FunctionMaker(std::function<void(Draw&)> make) : make_(std::move(make)) {}

  [[nodiscard]] Made run(const Script& script) const override { return run(script, nullptr); }

  [[nodiscard]] Made run(const Script& script, const std::vector<Number>* given) const {
    Choices source(script);
    Made made;
    try {
      Draw draw(source, given);
      make_(draw);
    } catch (const Refusal& refusal) {
      made.refusal = refusal;
    }
    made.tape = std::move(source.tape);
    for (const Choice& choice : made.tape.choices) made.text.append(std::to_string(choice.value)) += ' ';
    return made;
  }

  [[nodiscard]] std::vector<Label> sizes() const override {
    std::vector<Label> labels;
    for (const Tape& tape : examples()) {
      for (const Choice& choice : tape.choices) {
        if (choice.role == Role::size && std::ranges::count(labels, choice.label) == 0) labels.push_back(choice.label);
      }
    }
    return labels;
  }

 private:
  std::function<void(Draw&)> make_;
};

Drawn drawn_of(Input input) { return Drawn(std::make_shared<const Input>(std::move(input))); }

// Of two values as far from the simplest, the higher comes first: 0, 1, -1, 2, -2.
Measure measure_of(const Drawn& drawn) {
  if (!drawn.input()) return drawn.input().measure();
  Measure measure{.values = drawn.input().tape().choices.size()};
  for (const Choice& choice : drawn.input().tape().choices) {
    measure.dictionary.push_back(
        shifted(std::numeric_limits<Number>::min(), distance_between(choice.value, choice.simplest())));
    measure.dictionary.push_back(choice.value < choice.simplest() ? 1 : 0);
  }
  return measure;
}

}  // namespace

std::uint32_t Site::label_of(int line, const char* file) {
  // The path differs from machine to machine, and a seed must not.
  const std::string_view path = file;
  std::uint64_t label = line;
  for (const char letter : path.substr(path.rfind('/') + 1)) label = 31 * label + letter;
  return static_cast<std::uint32_t>(mix(label, 0));
}

std::int64_t Draw::choose(Site site, Purpose purpose, Number low, Number high, std::optional<Number> wish) {
  const std::size_t made = choices_.tape.choices.size();
  if (low > high) throw Refusal{"a range is empty"};
  if (made >= std::min(kMostChoices, choices_.script().most_values)) throw Refusal{"it makes too many choices", true};
  const Role role = purpose == Purpose::number                               ? Role::number
                    : purpose == Purpose::way || purpose == Purpose::command ? Role::kind
                                                                             : Role::size;
  const Label label = site.label + 8 * salt_ + static_cast<Label>(role);
  if (given_ != nullptr) {
    if (made >= given_->size() || (*given_)[made] < low || (*given_)[made] > high)
      throw Refusal{"the choices do not fit"};
    choices_.record({(*given_)[made], low, high, label, role});
    return (*given_)[made];
  }
  const std::optional<Mix>& mix = choices_.script().mix;
  if (made > kLongCase && role == Role::size) choices_.ration = 3;
  if (mix && purpose == Purpose::way)
    wish = std::cmp_greater(made, kChoicesToAScale * mix->scale) ? low : choices_.rng().between(low, high);
  if (mix && purpose == Purpose::long_length)
    wish = choices_.rng().between<Number>(mix->scale, kChoicesToAScale * mix->scale);
  return choices_.integer(label, low, high, role, wish);
}

void Draw::repeat(Site site, Purpose purpose, std::size_t fewest, std::size_t most, const std::function<void()>& item) {
  const Number count =
      choose(site, purpose, static_cast<Number>(fewest), static_cast<Number>(std::min(most, kMostChoices)));
  const std::size_t list = choices_.open_list(choices_.tape.choices.back().label);
  for (Number made = 0; made < count; ++made) {
    item();
    choices_.end_span(list);
  }
}

void Draw::span(Site site, const std::function<void()>& make) {
  const std::size_t list = choices_.open_list(site.label);
  make();
  choices_.end_span(list);
}

std::size_t Draw::command(Site site, std::size_t count, const std::function<bool(std::size_t)>& is_allowed) {
  std::vector<Number> allowed;
  std::vector<Number> switched_on;
  for (std::size_t index = 0; choices_.script().mix && index < count; ++index) {
    if (!is_allowed(index)) continue;
    allowed.push_back(static_cast<Number>(index));
    // In a quarter of the cases all are on. In the rest each is off, on, or on with more weight.
    const std::uint64_t seed = choices_.script().mix->seed;
    switched_on.insert(switched_on.end(), seed % 4 == 0 ? 1 : Rng(mix(seed, index)).pick(std::array{0, 0, 1, 1, 1, 4}),
                       allowed.back());
  }
  const std::vector<Number>& offered = switched_on.empty() ? allowed : switched_on;
  salt_ = 0;
  const Number chosen = choose(site, Purpose::command, 0, static_cast<Number>(count) - 1,
                               offered.empty() ? std::nullopt : std::optional(choices_.rng().pick(offered)));
  salt_ = static_cast<std::uint32_t>(chosen) + 1;
  return static_cast<std::size_t>(chosen);
}

void Draw::require(bool holds) {
  if (!holds) throw Refusal{"a requirement does not hold"};
}

void Drawn::replay(const std::function<void(Draw&)>& make) const {
  std::vector<Number> values;
  std::ranges::transform(input_->tape().choices, std::back_inserter(values), &Choice::value);
  const Script none;
  Choices source(none);
  try {
    Draw draw(source, &values);
    make(draw);
  } catch (const Refusal&) {
    throw std::logic_error("the code that draws a case depends on something besides its Draw");
  }
}

Drawing::Drawing(std::function<void(Draw&)> make) {
  const auto maker = std::make_shared<const FunctionMaker>(std::move(make));
  Domain<Input> own = choices::domain_of(maker);
  std::ranges::move(structure_passes(), std::back_inserter(own.passes));
  const auto projected = [](const Pass<Input>& pass) {
    return project<Drawn>(pass, std::mem_fn(&Drawn::input),
                          [](const Drawn&, Input input) { return drawn_of(std::move(input)); });
  };
  std::ranges::transform(own.passes, std::back_inserter(domain.passes), projected);
  std::ranges::transform(own.last_resorts, std::back_inserter(domain.last_resorts), projected);
  domain.generator.draw = [draw = own.generator.draw](std::uint64_t seed, std::uint64_t index) {
    return drawn_of(draw(seed, index));
  };
  domain.measure = measure_of;
  domain.is_legal = [](const Drawn& drawn) { return static_cast<bool>(drawn.input()); };
  domain.draw_smaller = [draw = own.draw_smaller](const Drawn& best, std::uint64_t seed) {
    const std::optional<Input> smaller = draw(best.input(), seed);
    return smaller ? std::optional(drawn_of(*smaller)) : std::nullopt;
  };
  domain.fresh_tries = [tries = own.fresh_tries](const Drawn& best) { return tries(best.input()); };
  strategies::add_strategies(domain, Codec<Drawn>{maker, drawn_of, &Drawn::input}, {.mutation = 100, .designs = 60});
  read = [maker](std::istream& in) {
    std::vector<Number> values;
    for (Number value = 0; in >> value;) values.push_back(value);
    const Input input(maker->run({}, &values), maker);
    return input ? std::optional(drawn_of(input)) : std::nullopt;
  };
}

void Drawing::write(std::ostream& out, const Drawn& drawn) { out << drawn.input().text(); }

rc::Gen<Drawn> generators::choices_of(const Drawing& drawing) {
  constexpr int kMostTries = 100;
  const auto drawn = [domain = drawing.domain](rc::Random random, int size) {
    for (int tries = 0; tries < kMostTries; ++tries) {
      Drawn next = domain.generator.draw(random.next(), size + tries);
      if (domain.is_legal(next)) return rc::shrinkable::just(std::move(next));
    }
    throw rc::GenerationFailure("the code that draws gave up every case");
  };
  return shrinking(rc::Gen<Drawn>(drawn), drawing.domain);
}

}  // namespace rulefuzz
