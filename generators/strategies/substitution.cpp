// Finds in a case what one side of a comparison was, and puts the other side in its place.
#include <cmath>
#include <cstring>

#include "generators/choices/draft.hpp"
#include "generators/choices/reals.hpp"
#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {
namespace {

using namespace choices;

template <class Value>
Value value_in(const std::string& bytes) {
  Value value = 0;
  std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
  return value;
}

std::uint64_t mask_of(std::size_t bytes) { return ~std::uint64_t{0} >> (64 - 8 * bytes); }

class Substituter {
 public:
  Substituter(const Input& input, Rng& rng) : input_(input), choices_(input.tape().choices), rng_(rng) {}

  std::vector<Input> cases_for(const Mismatch& mismatch) {
    const auto& [occasion, kind, seen, wanted] = mismatch;
    if (kind == Mismatch::Kind::real) replace_real(value_in<double>(seen), value_in<double>(wanted));
    if (kind == Mismatch::Kind::text) replace_text(seen, wanted, Found::or_not);
    if (kind == Mismatch::Kind::integer) {
      replace_integer(value_in<std::uint64_t>(seen), value_in<std::uint64_t>(wanted), seen.size());
      // A number may have been put together from bytes, in either order.
      if (seen.size() > 1) replace_text(seen, wanted, Found::only);
      if (seen.size() > 1) replace_text({seen.rbegin(), seen.rend()}, {wanted.rbegin(), wanted.rend()}, Found::only);
    }
    return std::move(cases_);
  }

 private:
  enum class Found { only, or_not };
  using Edit = std::vector<std::pair<std::size_t, Number>>;

  // What the code sees of a choice.
  [[nodiscard]] std::uint64_t meaning_at(std::size_t at) const {
    const Choice& choice = choices_[at];
    if (const std::string_view alphabet = alphabet_of(choice); choice.role == Role::letter)
      return std::cmp_less(choice.value, alphabet.size()) ? static_cast<unsigned char>(alphabet[choice.value]) : 0;
    const bool has_top_bit = at > 0 && choices_[at - 1].role == Role::top_bit && choices_[at - 1].value == 1;
    return static_cast<std::uint64_t>(choice.value) | std::uint64_t{has_top_bit} << 63;
  }

  [[nodiscard]] std::string_view alphabet_of(const Choice& choice) const {
    for (const auto& [label, alphabet] : input_.tape().alphabets) {
      if (label == choice.label) return alphabet;
    }
    return {};
  }

  // The value of the choice that the code sees as these bytes, signed or not.
  [[nodiscard]] std::optional<Number> value_for(const Choice& choice, std::uint64_t bits, std::size_t bytes) const {
    if (choice.role == Role::letter) {
      const std::size_t place = alphabet_of(choice).find(static_cast<char>(bits));
      return place != std::string_view::npos ? std::optional(static_cast<Number>(place)) : std::nullopt;
    }
    for (const Number value : {shifted(0, bits), shifted(0, bits | ~mask_of(bytes))}) {
      if (choice.low <= value && value <= choice.high) return value;
    }
    return std::nullopt;
  }

  [[nodiscard]] Edit edit_to(std::size_t at, std::uint64_t bits, std::size_t bytes) const {
    if (at > 0 && choices_[at - 1].role == Role::top_bit)
      return {{at - 1, shifted(0, bits >> 63)}, {at, shifted(0, bits << 1 >> 1)}};
    const std::optional<Number> value = value_for(choices_[at], bits, bytes);
    return value ? Edit{{at, *value}} : Edit{};
  }

  void replace_integer(std::uint64_t seen, std::uint64_t wanted, std::size_t bytes) {
    std::vector<Edit> whole;
    std::vector<Edit> within;  // It was a field of some bytes in a larger number.
    const std::uint64_t field = mask_of(std::bit_ceil(static_cast<std::size_t>(std::bit_width(seen | wanted) + 7) / 8));
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      const std::uint64_t meaning = meaning_at(at);
      const std::uint64_t mask = choices_[at].role == Role::letter ? 0xFF : mask_of(bytes);
      if (((meaning ^ seen) & mask) == 0) whole.push_back(edit_to(at, wanted, bytes));
      for (int shift = 0; shift < 64 && choices_[at].role == Role::number; shift += 8) {
        const bool has_room =
            wanted << shift <= static_cast<std::uint64_t>(choices_[at].high) && wanted << shift >> shift == wanted;
        if (has_room && (meaning >> shift & field) == seen && (shift > 0 || meaning != seen))
          within.push_back(edit_to(at, meaning ^ (seen ^ wanted) << shift, sizeof meaning));
      }
    }
    offer(std::move(whole), kMostPlaces);
    offer(std::move(within), kMostPlaces / 2);
  }

  void replace_real(double seen, double wanted) {
    if (!std::isfinite(wanted)) return;
    const Decimal decimal = Decimal::of(wanted);
    std::vector<Edit> edits;
    for (std::size_t at = 0; at + 1 < choices_.size(); ++at) {
      if (choices_[at].role != Role::exponent) continue;
      // A float was rounded, and any real may have been moved into its range.
      const double value = Decimal{choices_[at].value, choices_[at + 1].value}.value();
      if (std::abs(value - seen) <= 1e-6 * std::abs(seen))
        edits.push_back({{at, decimal.exponent}, {at + 1, decimal.digits}});
    }
    offer(std::move(edits), kMostPlaces);
  }

  // Nothing unless each item of the list is one byte.
  [[nodiscard]] std::optional<std::string> text_of(const List& list) const {
    if (list.size() == 0 || list.bounds.front() == 0 || list.bounds.back() - list.bounds.front() != list.size())
      return std::nullopt;
    std::string text;
    for (std::size_t at = list.bounds.front(); at < list.bounds.back(); ++at) {
      if (distance_between(choices_[at].low, choices_[at].high) > 0xFF) return std::nullopt;
      text += static_cast<char>(meaning_at(at));
    }
    return choices_[list.bounds.front() - 1].label == list.label ? std::optional(text) : std::nullopt;
  }

  void replace_text(const std::string& seen, const std::string& wanted, Found found) {
    for (const List& list : input_.tape().lists) {
      const std::optional<std::string> text = cases_.size() < 2 * kMostPlaces ? text_of(list) : std::nullopt;
      if (!text) continue;
      if (const std::size_t at = text->find(seen); at != std::string::npos) {
        offer_text(list, std::string(*text).replace(at, seen.size(), wanted));
        offer_text(list, text->substr(0, at) + wanted);
      } else if (found == Found::or_not) {
        offer_text(list, wanted);  // The code may have changed its case, or decoded it.
      }
    }
  }

  void offer_text(const List& list, const std::string& text) {
    Script script{.given = {choices_.begin(), choices_.begin() + list.bounds.front()}, .mix = Mix{.seed = rng_.next()}};
    script.given.back().value = std::ssize(text);
    Choice item = choices_[list.bounds.front()];
    for (const unsigned char byte : text) {
      item.value = value_for(item, byte, 1).value_or(item.simplest());
      script.given.push_back(item);
    }
    script.given.insert(script.given.end(), choices_.begin() + list.bounds.back(), choices_.end());
    cases_.push_back(input_.maker()->make(script));
  }

  // The last place is always among them: a small case mostly ends where it stops getting further.
  void offer(std::vector<Edit> edits, std::size_t most) {
    std::erase(edits, Edit{});
    for (std::size_t taken = 0; taken < most && !edits.empty(); ++taken) {
      Draft draft(input_);
      for (const auto& [at, value] : edits.back()) draft[at] = value;
      cases_.push_back(draft.make(Mix{.seed = rng_.next()}));
      edits.pop_back();
      if (taken == 0) rng_.shuffle(edits);
    }
  }

  static constexpr std::size_t kMostPlaces = 6;

  const Input& input_;
  const std::vector<Choice>& choices_;
  Rng& rng_;
  std::vector<Input> cases_;
};

class Substitution final : public Strategy<Input> {
 public:
  explicit Substitution(SharedContext context) : context_(std::move(context)), rng_(context_->rng(3, 0)) {}

  Round next_round() override {
    cases_.clear();
    while (cases_.size() < context_->round_size()) {
      const std::optional<Leads::Lead> lead = context_->leads.take();
      if (!lead) break;
      std::ranges::move(Substituter(lead->input, rng_).cases_for(lead->mismatch), std::back_inserter(cases_));
    }
    return {.cases = cases_.size(), .is_watched = true};
  }

  [[nodiscard]] Proposal<Input> propose(std::uint64_t place) const override { return {cases_[place]}; }

  void observe(std::vector<Observed<Input>> cases) override { context_->learn(cases); }

 private:
  SharedContext context_;
  Rng rng_;
  std::vector<Input> cases_;
};

}  // namespace

InputStrategy substitution(const SharedContext& context) { return std::make_shared<Substitution>(context); }

}  // namespace rulefuzz::strategies
