// A function that draws, as a maker.
#include <istream>
#include <set>

#include "generators/choices/domain.hpp"
#include "generators/choices/passes.hpp"
#include "generators/choices/shrinking_gen.hpp"
#include "generators/library/odometer.hpp"
#include "generators/strategies/typed_strategies.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/engine/watch.hpp"
#include "rulefuzz/generators/arbitrary.hpp"

namespace rulefuzz {
namespace {

using namespace choices;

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

void Drawn::replay(const std::function<void(Draw&)>& make) const {
  std::vector<Number> values;
  std::ranges::transform(input_->tape().choices, std::back_inserter(values), &Choice::value);
  detail::replay(values, make);
}

Drawing::Drawing(std::function<void(Draw&)> make, const std::shared_ptr<strategies::Memory>& memory) {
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
  constexpr strategies::Parts kBlind{.mutation = 100, .designs = 60, .inflation = 20};
  constexpr strategies::Parts kGuided{.mutation = 900, .designs = 100, .inflation = 10, .substitution = 600};
  strategies::add_strategies(domain, Codec<Drawn>{maker, drawn_of, &Drawn::input},
                             detail::is_guided() ? kGuided : kBlind, memory);
  read = [maker](std::istream& in) {
    std::vector<Number> values;
    for (Number value = 0; in >> value;) values.push_back(value);
    // The second run is from a script, as only that tells the alphabets.
    const Made made = maker->run({}, &values);
    const Input input = made.refusal ? Input() : maker->make({.given = made.tape.choices});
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
