// Each call of a Draw as choices on the tape.
#include "rulefuzz/generators/draw.hpp"

#include <bit>
#include <cmath>

#include "generators/choices/choices.hpp"
#include "generators/choices/reals.hpp"
#include "generators/library/wishes.hpp"

namespace rulefuzz {
namespace {

using namespace choices;

constexpr std::size_t kMostChoices = 1000000;
constexpr std::uintptr_t kMostStack = 2 << 20;  // Recursion that never ends must not use it all up.
constexpr std::size_t kChoicesToAScale = 6;
constexpr std::size_t kDeepList = 3;  // Deeper ones may be the children of a tree, which has to end.
constexpr Number kHighestNumber = std::numeric_limits<Number>::max();

// After so many choices, further lists stay short.
std::size_t long_case(const Mix& mix, bool is_within_a_list) {
  if (!is_within_a_list) return 200000;
  return mix.largest.empty() ? 500 : 20000;
}

// A tree stops growing once the case has the size of its mix.
bool is_grown(std::size_t choices, const Mix& mix) { return std::cmp_greater(choices, kChoicesToAScale * mix.scale); }

std::uintptr_t stack_top() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

}  // namespace

std::uint32_t Site::label_of(int line, const char* file) {
  // The path differs from machine to machine, and a seed must not.
  const std::string_view path = file;
  std::uint64_t label = line;
  for (const char letter : path.substr(path.rfind('/') + 1)) label = 31 * label + letter;
  return static_cast<std::uint32_t>(mix(label, 0));
}

Site Site::part(std::size_t number) const {
  Site inner = *this;
  inner.label = static_cast<std::uint32_t>(mix(label, number));
  return inner;
}

Draw::Draw(Choices& choices, const std::vector<Number>* given, Beyond beyond)
    : choices_(choices), given_(given), beyond_(beyond), stack_start_(stack_top()) {}

std::int64_t Draw::choose(Site site, Purpose purpose, Number low, Number high, std::optional<Number> wish) {
  const std::size_t made = choices_.tape.choices.size();
  if (low > high) throw Refusal{"a range is empty"};
  if (made >= std::min(kMostChoices, choices_.script().most_values) || stack_top() + kMostStack < stack_start_)
    throw Refusal{"it makes too many choices", true};
  constexpr std::array kRoles{Role::number, Role::letter, Role::exponent, Role::top_bit,
                              Role::size,   Role::size,   Role::kind,     Role::kind};
  const Role role = kRoles.at(static_cast<std::size_t>(purpose));
  const Label label = site.label + 8 * salt_ + static_cast<Label>(role);
  if (given_ != nullptr) {
    const Number value = made < given_->size() ? (*given_)[made] : low;
    if ((made >= given_->size() && beyond_ == Beyond::nothing) || value < low || value > high)
      throw Refusal{"the choices do not fit"};
    choices_.record({value, low, high, label, role});
    return value;
  }
  if (const std::optional<Mix>& mix = choices_.script().mix) {
    choices_.ration = made > long_case(*mix, open_lists_ > 0) ? 3 : kMostChoices;
    if (open_lists_ > kDeepList && is_grown(made, *mix)) choices_.ration = 0;
    if (purpose == Purpose::long_length && std::ranges::count(mix->largest, label) == 0) {
      const bool is_longest = mix->reaches_near_bounds && choices_.rng().percent(25);
      wish = is_longest ? high : choices_.rng().between<Number>(mix->scale, kChoicesToAScale * mix->scale);
    }
  }
  return choices_.integer(label, low, high, role, wish);
}

std::int64_t Draw::signed_integer(Site site, Number low, Number high) {
  return choose(site, Purpose::number, low, high, wished_integer(choices_, site.label, low, high));
}

std::uint64_t Draw::unsigned_integer(Site site, std::uint64_t low, std::uint64_t high) {
  constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
  if (low > high) throw Refusal{"a range is empty"};
  if (low >= kTopBit || high < kTopBit)
    return static_cast<std::uint64_t>(signed_integer(site, static_cast<Number>(low), static_cast<Number>(high)));
  if (choose(site, Purpose::top_bit, 0, 1, wished_top_bit(choices_, site.label)) == 0)
    return static_cast<std::uint64_t>(signed_integer(site, static_cast<Number>(low), kHighestNumber));
  return kTopBit + static_cast<std::uint64_t>(signed_integer(site, 0, static_cast<Number>(high - kTopBit)));
}

double Draw::real_within(Site site, double low, double high, Precision precision) {
  if (!(low <= high)) throw Refusal{"a range is empty"};
  const double furthest = std::clamp(std::max(-low, high), 1.0, std::numeric_limits<double>::max());
  const std::optional<double> wished = wished_real(choices_, site.label, low, high, precision == Precision::single);
  const Decimal wish = Decimal::of(wished.value_or(0));
  const auto if_wished = [&](Number part) { return wished ? std::optional(part) : std::nullopt; };
  const Number exponent = choose(site, Purpose::exponent, Decimal::kLowestExponent,
                                 static_cast<Number>(std::log10(furthest)), if_wished(wish.exponent));
  const Number digits = choose(site, Purpose::number, low < 0 ? -Decimal::kMostDigits : 0,
                               high > 0 ? Decimal::kMostDigits : 0, if_wished(wish.digits));
  return std::clamp(Decimal{exponent, digits}.value(), low, high);
}

double Draw::real(double low, double high, Site site) { return real_within(site, low, high, Precision::full); }

double Draw::any_real(Site site, Precision precision) {
  using Limits = std::numeric_limits<double>;
  constexpr std::array kOdd{-0.0, Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()};
  const Number odd =
      choose(site, Purpose::way, 0, std::ssize(kOdd), wished_oddity(choices_, site.label, std::ssize(kOdd)));
  const double most = precision == Precision::single ? std::numeric_limits<float>::max() : Limits::max();
  const double usual = real_within(site, -most, most, precision);
  return odd == 0 ? usual : kOdd.at(odd - 1);
}

std::string_view Draw::every_byte() {
  static const std::string kBytes = [] {
    std::string bytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (int code = ' '; bytes.size() < 256; ++code) {
      const auto byte = static_cast<char>(code < 256 ? code : code - 256);
      if (bytes.find(byte) == std::string::npos) bytes += byte;
    }
    return bytes;
  }();
  return kBytes;
}

char Draw::letter(Site site, std::string_view alphabet) {
  const Number place =
      choose(site, Purpose::letter, 0, std::ssize(alphabet) - 1, wished_letter(choices_, site.label, alphabet));
  auto& known = choices_.tape.alphabets;
  const Label label = choices_.tape.choices.back().label;
  if (given_ == nullptr && std::ranges::none_of(known, [&](const auto& entry) { return entry.first == label; }))
    known.emplace_back(label, alphabet);
  return alphabet[place];
}

std::string Draw::text(std::size_t fewest, std::size_t most, std::string_view alphabet, Site site) {
  std::string letters;
  repeat(site, Purpose::length, fewest, most, [&] { letters += letter(site, alphabet); });
  return letters;
}

std::size_t Draw::way(Site site, std::size_t count) {
  std::optional<Number> wish;
  if (const std::optional<Mix>& mix = choices_.script().mix) {
    wish = is_grown(choices_.tape.choices.size(), *mix) && open_spans_ > 1
               ? 0
               : choices_.rng().below(static_cast<Number>(count));
  }
  return static_cast<std::size_t>(choose(site, Purpose::way, 0, static_cast<Number>(count) - 1, wish));
}

void Draw::repeat(Site site, Purpose purpose, std::size_t fewest, std::size_t most, const std::function<void()>& item) {
  const Number count =
      choose(site, purpose, static_cast<Number>(fewest), static_cast<Number>(std::min(most, kMostChoices / 2)));
  const std::size_t list = choices_.open_list(choices_.tape.choices.back().label);
  ++open_lists_;
  for (Number made = 0; made < count; ++made) {
    item();
    choices_.end_span(list);
  }
  --open_lists_;
}

void Draw::span(Site site, const std::function<void()>& make) {
  const std::size_t list = choices_.open_list(site.label);
  ++open_spans_;
  make();
  --open_spans_;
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

}  // namespace rulefuzz
