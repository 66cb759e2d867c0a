#include "generators/choices/typed.hpp"

#include "rulefuzz/engine/seen_set.hpp"

namespace rulefuzz::choices {

std::vector<Input> offers_of(const Pass<Input>& pass, const Input& input) {
  class Collector final : public Gate<Input> {
   public:
    explicit Collector(const Input& input) : input_(input), measure_(input.measure()) {}
    [[nodiscard]] const Input& best() const override { return input_; }
    bool attempt(Input candidate) override {
      const Measure measure = candidate.measure();
      if (measure < measure_ && seen_.insert(measure.hash())) offers.push_back(std::move(candidate));
      return false;
    }

    std::vector<Input> offers;

   private:
    const Input& input_;
    Measure measure_;
    SeenSet seen_;
  };
  Collector collector(input);
  pass.run(collector);
  return std::move(collector.offers);
}

}  // namespace rulefuzz::choices
