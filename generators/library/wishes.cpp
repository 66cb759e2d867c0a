#include "generators/library/wishes.hpp"

#include <bit>
#include <cmath>

namespace rulefuzz::choices {
namespace {

// From 0 to 99. In half of the cases all sites have the same. Nothing where the mix has chosen one flavour for all.
std::optional<int> style_of(const Choices& choices, Label site) {
  const std::optional<Mix>& chosen = choices.script().mix;
  if (!chosen || chosen->flavour) return std::nullopt;
  return Rng(mix(mix(chosen->seed, 51), mix(chosen->seed, 52) % 2 == 0 ? 0 : site)).below(100);
}

Number round_number(Rng& rng, Number low, Number high) {
  const int bits = static_cast<int>(std::bit_width(std::max(distance_between(0, low), distance_between(0, high))));
  std::uint64_t size = std::uint64_t{1} << rng.below(std::min(bits, 63));
  if (rng.percent(30)) {
    size = std::uint64_t{1} << std::min(rng.pick(std::array{7, 8, 15, 16, 31, 32, 53}), bits - 1);
  } else if (rng.percent(20)) {
    size = static_cast<std::uint64_t>(std::pow(10, rng.between(0, (bits - 1) * 3 / 10)));
  } else if (rng.percent(30)) {
    for (int more = rng.between(1, 4); more > 0; --more) size |= std::uint64_t{1} << rng.below(std::min(bits, 63));
  }
  size += static_cast<std::uint64_t>(rng.pick(std::array{-1, 0, 0, 1}));
  return shifted(0, low < 0 && rng.percent(40) ? 0 - size : size);
}

template <class Real>
double edge_of_the_type(Rng& rng) {
  using Limits = std::numeric_limits<Real>;
  const Real last_whole = std::ldexp(Real{1}, Limits::digits);
  return rng.pick(std::array<Real, 13>{0, 1, 0.5, Limits::max(), Limits::max() / 2, Limits::min(), Limits::min() / 2,
                                       Limits::denorm_min(), Limits::epsilon(), 1 + Limits::epsilon(), last_whole,
                                       0x1p31F, 0x1p63F});
}

double fraction(Rng& rng) { return std::ldexp(static_cast<double>(rng.next() >> 11), -53); }

enum class RealStyle { whole, decimal, even, any_magnitude, edge };

double real_in_style(RealStyle style, Rng& rng, double low, double high, bool is_single) {
  const double sign = high <= 0 || (low < 0 && rng.percent(50)) ? -1 : 1;
  const double centre = std::clamp(0.0, low, high);
  const double width = std::min(high / 2 - low / 2, 1e300) * 2;
  const double part = fraction(rng);
  const double anywhere = width > 1e30 ? centre + sign * 1000 * part : low + width * part;
  switch (style) {
    case RealStyle::whole: return std::round(rng.percent(70) ? centre + sign * rng.below(10) : anywhere);
    case RealStyle::decimal: {
      const double steps = rng.pick(std::array{2, 4, 10, 10, 100});
      return std::round((rng.percent(60) ? centre + sign * 5 * part : anywhere) * steps) / steps;
    }
    case RealStyle::even: return anywhere;
    case RealStyle::any_magnitude: {
      const int furthest = rng.percent(50) ? 64 : is_single ? 149 : 1074;
      const int highest = std::min(furthest, std::ilogb(std::clamp(std::max(-low, high), 1.0, 1e308)));
      return centre + sign * std::ldexp(1 + part, rng.between(-furthest, highest));
    }
    case RealStyle::edge: break;
  }
  if (rng.percent(35)) return rng.pick(std::array{low, high, std::nextafter(low, high), std::nextafter(high, low)});
  return sign * (is_single ? edge_of_the_type<float>(rng) : edge_of_the_type<double>(rng));
}

}  // namespace

std::optional<Number> wished_integer(Choices& choices, Label site, Number low, Number high) {
  constexpr std::uint64_t kNarrow = 16;
  const std::optional<int> style =
      low < high && distance_between(low, high) > kNarrow ? style_of(choices, site) : std::nullopt;
  if (!style || *style >= 24) return std::nullopt;
  Rng& rng = choices.rng();
  const std::vector<Choice>& earlier = choices.tape.choices;
  std::optional<Number> wish;
  if (*style < 14) {
    wish = round_number(rng, low, high);
  } else if (!earlier.empty() && rng.percent(50)) {
    wish = shifted(rng.pick(earlier).value, static_cast<std::uint64_t>(rng.pick(std::array{-1, 0, 0, 0, 0, 1})));
  }
  return wish && low <= *wish && *wish <= high ? wish : std::nullopt;
}

// Otherwise half of all the small numbers would be huge.
std::optional<Number> wished_top_bit(Choices& choices, Label site) {
  const std::optional<int> style = style_of(choices, site);
  if (!style) return std::nullopt;
  return *style % 2 == 0 ? 0 : choices.rng().below(2);
}

std::optional<double> wished_real(Choices& choices, Label site, double low, double high, bool is_single) {
  const std::optional<Mix>& chosen = choices.script().mix;
  if (!chosen) return std::nullopt;
  low = std::max(low, std::numeric_limits<double>::lowest());
  high = std::min(high, std::numeric_limits<double>::max());
  if (chosen->flavour == Flavour::lowest) return low;
  if (chosen->flavour == Flavour::highest) return high;
  constexpr int kStyles = static_cast<int>(RealStyle::edge) + 1;
  Rng& rng = choices.rng();
  const int style = rng.percent(15) ? rng.below(kStyles) : style_of(choices, site).value_or(rng.below(3)) % kStyles;
  return std::clamp(real_in_style(static_cast<RealStyle>(style), rng, low, high, is_single), low, high);
}

std::optional<Number> wished_oddity(Choices& choices, Label site, Number count) {
  if (!choices.script().mix) return std::nullopt;
  return style_of(choices, site).value_or(0) >= 65 && choices.rng().percent(40)
             ? choices.rng().between<Number>(1, count)
             : 0;
}

std::optional<Number> wished_letter(Choices& choices, Label site, std::string_view alphabet) {
  using namespace std::string_view_literals;
  constexpr std::array kThemes{"0123456789"sv, "0019-+.e "sv, "ab \t\r\n"sv,    "aAzZ09_@[`{"sv,
                               "a/.\\:"sv,     "a\"'\\,;"sv,  "()[]{}<>&%#="sv, "a\0\x7f\x80\xc3\xa9\xff"sv};
  constexpr std::size_t kSmallAlphabet = 26;
  const std::optional<int> style = alphabet.size() > kSmallAlphabet ? style_of(choices, site) : std::nullopt;
  if (!style || *style >= 45) return std::nullopt;
  Rng& rng = choices.rng();
  const char wished = *style < 32 ? rng.pick(kThemes.at(*style % kThemes.size())) : rng.between(' ', '~');
  const std::size_t place = alphabet.find(wished);
  return place != std::string_view::npos ? std::optional(static_cast<Number>(place)) : std::nullopt;
}

}  // namespace rulefuzz::choices
