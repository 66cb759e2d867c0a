#include "tools/inputs/guess/column.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "generators/language/calling.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

bool is_number(std::string_view word) { return std::to_string(number_of(word)) == word; }

bool is_real(std::string_view word) {
  return word.size() < 16 && word.find_first_not_of("-.0123456789") == std::string_view::npos &&
         number_in<double>(word) && !word.ends_with('.') && !word.starts_with('.');
}

// An earlier variable that is never below the column: the first count, or else the closest.
std::optional<std::pair<Variable, int>> upper_bound_of(const Column& column, const std::vector<Known>& variables,
                                                       std::int64_t low) {
  std::optional<std::pair<Variable, int>> best;
  std::pair<bool, std::int64_t> best_rank;
  for (Variable variable = 0; variable < variables.size(); ++variable) {
    std::int64_t slack = INT64_MAX;
    for (const Column::Group& group : column.groups) {
      const std::string_view bound = (*group.scope)[variable];
      for (const std::string_view word : group.words)
        slack = std::min(
            slack, is_number(bound) && bound.size() < 19 && word.size() < 19 ? number_of(bound) - number_of(word) : -1);
    }
    const std::pair rank(variables[variable].is_count, variables[variable].is_count ? 0 : -slack);
    if (slack < 0 || low < 0 || variables[variable].is_no_bound || (best && rank <= best_rank)) continue;
    best = {variable, low == 0 && slack > 0 ? 1 : 0};
    best_rank = rank;
  }
  return best;
}

Item reals_of(const Words& words) {
  std::size_t places = 0;
  std::vector<double> values;
  for (const std::string_view word : words) {
    places = std::max(places, decimal_places_of(word));
    values.push_back(number_in<double>(word).value());
  }
  const auto [low, high] = std::ranges::minmax(values);
  return {.range = {{fmt::format("{:.{}f}", low, places)}, {fmt::format("{:.{}f}", high, places)}}};
}

// As 12:30 and [1,2] do. Letters drawn at random would all but never make such a word.
bool have_fields(const std::set<std::string_view>& words) {
  const auto has_fields = [](std::string_view word) {
    return word.find_first_of(",:") != std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos &&
           word.find_first_of("\"'") == std::string_view::npos;
  };
  return words.size() >= 3 && words.size() <= 100 && 2 * std::ranges::count_if(words, has_fields) > std::ssize(words);
}

// 1000000 is a number, and 1011010 is not.
bool are_words_of_bits(const Words& words) {
  constexpr std::size_t kFewestBits = 6;
  const auto is_of_bits = [](std::string_view word) { return word.find_first_not_of("01") == std::string_view::npos; };
  const auto is_mixed = [](std::string_view word) {
    return word.size() >= kFewestBits && std::ranges::count(word, '1') > 2 && contains(word, "0");
  };
  return std::ranges::all_of(words, is_of_bits) && std::ranges::any_of(words, is_mixed);
}

Item words_of_column(const Column& column, const std::vector<Known>& variables) {
  const Words words = column.words();
  if (const std::optional<Variable> variable = column.length_variable(variables.size()))
    return {
        .kind = Item::Kind::word, .range = Range::exactly(variables[*variable].name), .letters = alphabet_of(words)};
  const std::set<std::string_view> different(words.begin(), words.end());
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  const bool is_a_picture = !column.has_neighbours && shortest.size() == longest.size() && longest.size() > 3 &&
                            (column.longest_group() == longest.size() || contains_any(longest, {".", "#"}));
  const bool are_names = different.size() <= 6 && words.size() >= different.size() + 2 && !is_a_picture;
  if (are_names || longest.size() == 1 || have_fields(different))
    return {.kind = Item::Kind::choice, .words = {different.begin(), different.end()}};
  const std::int64_t fewest =
      words.size() == 1 ? std::min<std::int64_t>(std::ssize(shortest), 2) : std::ssize(shortest);
  return {
      .kind = Item::Kind::word, .range = Range::between(fewest, std::ssize(longest)), .letters = alphabet_of(words)};
}

}  // namespace

Item numbers_of(const Column& column, const std::vector<Known>& variables, bool is_count) {
  const std::vector<std::int64_t> numbers = column.numbers();
  auto [low, high] = std::ranges::minmax(numbers);
  const std::int64_t seen_high = high;
  if (is_count) {
    low = std::min<std::int64_t>(low, 2);
    high = high < 8 ? high + 2 : high;
  } else if (numbers.size() <= 3 && low > 1) {
    // So few say little. Most statements allow smaller positive numbers, but not always the very smallest.
    low = low == high ? std::max<std::int64_t>(std::min<std::int64_t>(low - 1, 2), low / 4) : low;
  }
  const bool are_flags = !is_count && low == 0 && high == 1;
  const auto bound = are_flags ? std::nullopt : upper_bound_of(column, variables, low);
  if (!bound) return {.range = Range::between(low, high), .is_a_count = is_count};
  const auto [variable, below] = *bound;
  const std::string limit = variables[variable].name + (below > 0 ? "-1" : "");
  // Values that are seen to follow a count are indices, and go on following it.
  std::int64_t highest_limit = 0;
  for (const Column::Group& group : column.groups)
    highest_limit = std::max(highest_limit, number_of((*group.scope)[variable]) - below);
  const bool is_index = variables[variable].is_count && !is_count && seen_high == highest_limit && seen_high > 2;
  if (is_index || (is_count && low > variables[variable].lowest)) low = std::min<std::int64_t>(low, 1);
  return {.range = {{std::to_string(low)}, {is_index ? "" : std::to_string(high), limit}}, .is_a_count = is_count};
}

std::string alphabet_of(const Words& words) {
  std::set<char> seen;
  std::set<std::string_view> beyond_ascii;
  for (const std::string_view word : words) {
    for (const std::string_view letter : language::letters_of(word))
      letter.size() == 1 ? void(seen.insert(letter[0])) : void(beyond_ascii.insert(letter));
  }
  std::string classes;
  for (const std::string_view range : {"a-z", "A-Z", seen.contains('0') ? "0-9" : "1-9"}) {
    const auto is_within = [&](char letter) { return letter >= range[0] && letter <= range[2]; };
    if (std::ranges::count_if(seen, is_within) <= 8) continue;
    std::erase_if(seen, is_within);
    classes += letters_between(range[0], range[2]);
  }
  std::string letters(seen.begin(), seen.end());
  // What stands for an empty cell is the simplest.
  std::stable_partition(letters.begin(), letters.end(), [](char letter) { return letter == '.' || letter == '0'; });
  for (const std::string_view letter : beyond_ascii) letters += letter;
  return classes + letters;
}

std::int64_t number_of(std::string_view word) { return number_in<std::int64_t>(word).value_or(0); }

Words Column::words() const {
  Words all;
  for (const Group& group : groups) all.insert(all.end(), group.words.begin(), group.words.end());
  return all;
}

std::size_t Column::longest_group() const {
  std::size_t longest = 0;
  for (const Group& group : groups) longest = std::max(longest, group.words.size());
  return longest;
}

std::optional<Variable> Column::length_variable(std::size_t variables) const {
  const Words all = words();
  // Numbers of one or two digits fit a count by chance.
  const bool are_numbers = std::ranges::all_of(all, is_number);
  const bool are_bits = std::ranges::all_of(
      all, [](std::string_view word) { return word.find_first_not_of("01") == std::string_view::npos; });
  const std::size_t longest = all.empty() ? 0 : std::ranges::max(all, {}, &std::string_view::size).size();
  const auto is_round = [](std::string_view word) { return word.find_first_not_of('0', 1) == std::string_view::npos; };
  if (are_numbers && has_neighbours && std::ranges::all_of(all, is_round)) return std::nullopt;
  const bool is_a_keyword = has_neighbours && all.size() > 2 && std::set(all.begin(), all.end()).size() == 1;
  if (is_a_keyword) return std::nullopt;
  if (longest < (!are_numbers ? 2U : !has_neighbours && (are_bits || all.size() > 2) ? 3U : 5U)) return std::nullopt;
  // A grid's width mostly stands beside its height, or is the same value.
  std::vector<Variable> likeliest =
      count_of_rows ? std::vector{*count_of_rows + 1, *count_of_rows - 1, *count_of_rows} : std::vector<Variable>{};
  for (Variable variable = variables; variable-- > 0;) likeliest.push_back(variable);
  for (const Variable variable : likeliest) {
    const auto has_its_length = [&](const Words& group, const Scope& scope) {
      return std::ranges::all_of(group,
                                 [&](std::string_view word) { return std::ssize(word) == number_of(scope[variable]); });
    };
    if (variable < variables && variable != count_of_tests && always(has_its_length)) return variable;
  }
  return std::nullopt;
}

bool Column::is_numbers() const { return !words().empty() && std::ranges::all_of(words(), is_number); }

std::vector<std::int64_t> Column::numbers() const {
  std::vector<std::int64_t> all;
  std::ranges::transform(words(), std::back_inserter(all), number_of);
  return all;
}

Item values_of(const Column& column, const std::vector<Known>& variables, bool is_count) {
  constexpr std::size_t kMostSeen = 100;
  const Words words = column.words();
  if (words.empty()) return {.range = Range::between(1, 1)};
  const bool is_text = column.length_variable(variables.size()).has_value() || (!is_count && are_words_of_bits(words));
  const bool are_reals = std::ranges::all_of(words, is_real) &&
                         std::ranges::any_of(words, [](std::string_view word) { return contains(word, "."); });
  Item item = !is_text && column.is_numbers() ? numbers_of(column, variables, is_count)
              : are_reals                     ? reals_of(words)
                                              : words_of_column(column, variables);
  if (const std::set<std::string_view> different(words.begin(), words.end()); different.size() <= kMostSeen)
    item.seen.assign(different.begin(), different.end());
  item.times_seen = words.size();
  return item;
}

}  // namespace rulefuzz::guess
