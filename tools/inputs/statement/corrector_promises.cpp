// The part of the corrector that takes promises: orders, alphabets and words.
#include <fmt/core.h>

#include <climits>

#include "generators/choices/divisors.hpp"
#include "tools/inputs/statement/corrector.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Step;

// "Lower-case words and a capital letter" is said of two items, and each has one class.
void keep_to_the_classes_seen(std::string& letters, const Item& item) {
  const std::string seen = joined(item.seen, "");
  for (const std::string_view ends : {"az", "AZ", "09"}) {
    const auto is_of_it = [&](char letter) { return letter >= ends[0] && letter <= ends[1]; };
    if (!seen.empty() && std::ranges::none_of(seen, is_of_it)) std::erase_if(letters, is_of_it);
  }
  if (!seen.empty() && std::ranges::none_of(seen, is_a_mark)) std::erase_if(letters, is_a_mark);
}

// A map with many cells of one letter, and no other of its class, has only that one.
void keep_to_the_one_letter_seen(std::string& letters, const Item& map) {
  constexpr std::ptrdiff_t kManyCells = 4;
  constexpr std::size_t kWholeClass = 26;
  const std::string seen = joined(map.seen, "");
  if (map.sizes.empty() || std::ranges::count_if(map.letters, is_a_letter) != 1) return;
  const char only = *std::ranges::find_if(map.letters, is_a_letter);
  if (std::ranges::count(seen, only) >= kManyCells && std::ranges::any_of(seen, is_a_mark) &&
      letters.size() >= kWholeClass)
    letters = map.letters;
}

// A statement lists 1 and 1.5, where the input has 1.0.
std::vector<std::string> with_the_places_of(const std::string& model, std::vector<std::string> numbers) {
  for (std::string& number : numbers) {
    if (decimal_places_of(model) > 0 && number_in<int>(number))
      number += "." + std::string(decimal_places_of(model), '0');
  }
  return numbers;
}

bool is_prime(std::int64_t number) { return number > 1 && choices::prime_at_most(number) == number; }

bool is_of_letters(const Item* item) { return item->kind == Item::Kind::word || item->kind == Item::Kind::choice; }

}  // namespace

// Failing that, it is said of each row. All pairs of a row are compared, so it must be a short one.
bool Corrector::take_distinct_cells(const std::string& name) {
  constexpr int kLongestRow = 20;
  const Item grid = item_named(name);
  const std::string in_each_row =
      fmt::format("all({0}[i][j] != {0}[i][k] for i in 0..{1}-1 for j in 1..{2}-1 for k in 0..j-1)", grid.name,
                  grid.sizes[0], grid.sizes[1]);
  return require(guess::distinct_cells_of(grid), {grid.name}, false) ||
         (number_in<int>(grid.sizes[1]).value_or(INT_MAX) <= kLongestRow && require(in_each_row, {grid.name}, false));
}

bool Corrector::take_order(const std::string& name, const std::string& trait) {
  const Item& item = item_named(name);
  const bool is_an_array =
      item.sizes.size() == 1 &&
      (item.kind == Item::Kind::number || item.kind == Item::Kind::binary_tree || item.kind == Item::Kind::choice);
  const bool descends = trait == "descending";
  if (descends && item.kind != Item::Kind::number) return false;
  if (item.kind == Item::Kind::word && item.sizes.size() == 1 && trait == "distinct")
    return require("distinct(" + name + ")", {name}, false);
  if (item.kind == Item::Kind::number && item.sizes.size() == 2 && trait != "sorted" && !descends)
    return take_distinct_cells(name);
  if (!is_an_array) {
    const bool is_in_rounds =
        item.times.is_given() || (item.sizes.empty() && form.steps[step_of(name)].depth > 0 && !is_once_a_test(name));
    return is_in_rounds && !item.is_a_count && trait != "permutation" &&
           require(descends ? "sorted(-" + name + ")" : trait + "(" + name + ")", {name}, !item.times.is_given());
  }
  if (descends) return require(fmt::format("sorted(-{0}[i] for i in 0..len({0})-1)", name), {name}, false);
  stated_.insert(name + " " + trait);
  if (item.has(trait)) return true;
  return std::ranges::any_of(std::array{1, 0}, [&](int first) {
    return attempt([&] {
      item_named(name).traits.push_back(trait);
      item_named(name).first = first;
    });
  });
}

bool Corrector::take_letters(const std::string& name, const Promise& promise) {
  std::string letters = promise.letters;
  const Item& known = item_named(name);
  if (!form.calling) std::erase(letters, ' ');
  const bool is_a_picture = std::ranges::all_of(known.letters, is_a_mark) && known.kind == Item::Kind::word;
  if (!form.calling && (promise.is_vague || is_a_picture || std::ranges::count_if(form.items(), is_of_letters) > 1))
    keep_to_the_classes_seen(letters, known);
  keep_to_the_one_letter_seen(letters, known);
  if (!form.calling && known.letters == "01" && letters.ends_with("89")) return true;  // Bits are digits too.
  if (letters == "01" && known.kind == Item::Kind::number && known.range.text() == "0..1") return true;
  const bool is_of_single_letters =
      known.kind == Item::Kind::choice &&
      std::ranges::all_of(known.words, [](const std::string& word) { return word.size() == 1; });
  // A few letters that come again and again are commands, though the statement calls them capitals.
  if (is_of_single_letters && letters.size() > 9 && known.words.size() <= 4 &&
      known.times_seen >= 2 * known.words.size())
    return false;
  // A mark that always stands in one place only parts the values.
  if (is_of_single_letters && known.words.size() == 1 && known.times_seen > 2 && is_a_mark(known.words[0][0]))
    return false;
  if (letters.empty() || (known.kind != Item::Kind::word && !is_of_single_letters) ||
      stated_.contains(name + " letters"))
    return false;
  const auto takes = [&](const std::string& alphabet) {
    return attempt([&] {
      Item& item = item_named(name);
      stated_.insert(name + " letters");
      item.letters = alphabet;
      item.words.clear();
      for (const char letter : alphabet) item.words.push_back({letter});
    });
  };
  // Marks have many names, and the samples show which are meant. Among digits alone, they part fields.
  std::string marks;
  if (!is_a_picture && std::ranges::any_of(letters, is_a_letter)) {
    const auto is_unnamed = [&](char letter) { return is_a_mark(letter) && !contains(letters, {&letter, 1}); };
    std::ranges::copy_if(known.letters, std::back_inserter(marks), is_unnamed);
  }
  return takes(letters) || (!marks.empty() && takes(letters + marks));
}

// The language has no primes, so they are listed: the least, the greatest and the samples'.
bool Corrector::take_primes(const std::string& name) {
  constexpr std::size_t kLeastPrimes = 12;
  const Item& known = item_named(name);
  const auto low = number_in<std::int64_t>(known.range.low.number);
  const auto high = number_in<std::int64_t>(known.range.high.number);
  if (known.kind != Item::Kind::number || !low || !high || !known.range.high.expression.empty()) return false;
  const std::string least = known.range.low.expression;
  std::set<std::int64_t> primes;
  for (std::int64_t number = std::max<std::int64_t>(2, *low); number <= *high && primes.size() < kLeastPrimes;
       ++number) {
    if (is_prime(number)) primes.insert(number);
  }
  if (primes.empty()) return false;
  primes.insert(choices::prime_at_most(*high));
  for (const std::string& word : known.seen) primes.insert(number_in<std::int64_t>(word).value_or(0));
  return std::ranges::all_of(primes, is_prime) && take_only(name, primes) &&
         (least.empty() || require(least + " <= " + name, {name}, false));
}

bool Corrector::take_powers(const std::string& name) {
  const Item& known = item_named(name);
  const auto low = number_in<std::int64_t>(known.range.low.number);
  const auto high = number_in<std::int64_t>(known.range.high.number);
  if (known.kind != Item::Kind::number || !low || !high) return false;
  return std::ranges::any_of(std::array{2, 3}, [&](std::int64_t base) {
    std::set<std::int64_t> powers;
    for (std::int64_t power = 1; power <= *high && power <= INT64_MAX / base; power *= base) {
      if (power >= *low) powers.insert(power);
    }
    return powers.size() > 1 && take_only(name, powers);
  });
}

bool Corrector::take_only(const std::string& name, const std::set<std::int64_t>& numbers) {
  return attempt([&] {
    Item& item = item_named(name);
    item.kind = Item::Kind::choice;
    item.words.clear();
    for (const std::int64_t number : numbers) item.words.push_back(std::to_string(number));
  });
}

bool Corrector::take_words(const std::vector<std::string>& words, bool overrule_a_length) {
  bool has_any = false;
  for (std::size_t place = 0; place < form.items().size(); ++place) {
    const Item known = *form.items()[place];
    const bool is_a_number = known.kind == Item::Kind::number && !is_bounded(known) && number_in<double>(words.front());
    // Words that the story only shows as examples do not overrule a stated length.
    const bool is_a_word = is_of_letters(&known) && (overrule_a_length || !is_bounded(known)) &&
                           (known.sizes.empty() || (!form.calling && words.front().size() > 1));
    if (!(is_a_number || is_a_word) || stated_.contains(known.name + " words")) continue;
    has_any |= attempt([&] {
      stated_.insert({known.name + " words", known.name + " letters"});
      Item& item = item_named(known.name);
      if (item.kind == Item::Kind::word && !item.sizes.empty()) item.sizes.emplace_back("1");
      item.kind = Item::Kind::choice;
      item.words = is_a_number ? with_the_places_of(known.range.high.number, words) : words;
      item.range = {};
    });
  }
  return has_any;
}

// Where a line repeats, two of its numbers are a point or an edge, or else all of them are. Otherwise they differ from
// each other.
bool Corrector::take_distinct_pair(const std::vector<std::string>& names, bool may_be_of_any_item) {
  const bool has_a_list = std::ranges::any_of(form.items(), [](const Item* item) { return item->is_a_list(); });
  for (std::size_t place = form.steps.size(); place-- > 0;) {
    const Step& step = form.steps[place];
    std::vector<std::string> pair;
    for (const Item& item : step.items) {
      const bool is_meant =
          names.empty() ? may_be_of_any_item && !has_a_list : std::ranges::count(names, item.name) > 0;
      if (item.kind == Item::Kind::number && !item.is_a_list() && !item.is_a_count && is_meant)
        pair.push_back(item.name);
    }
    if (pair.size() < 2 || (names.empty() && step.items.front().kind == Item::Kind::literal)) continue;
    if (step.depth > 0 && !is_once_a_test(pair[0]))
      return require(fmt::format("distinct({}, {})", pair[0], pair[1]), pair, true) ||
             (pair.size() > 2 && require("distinct(" + joined(pair, ", ") + ")", pair, true));
    // A line that is the whole input holds nothing but the values that are meant.
    const std::size_t first = !names.empty() || form.items().size() == pair.size() ? 0 : pair.size() - 2;
    bool has_any = false;
    for (std::size_t second = first + 1; second < pair.size(); ++second) {
      for (std::size_t one = first; one < second; ++one) {
        const bool is_its_top = names.empty() && item_named(pair[second]).range.high.expression == pair[one];
        has_any |= !is_its_top && require(pair[one] + " != " + pair[second], pair, false);
      }
    }
    return has_any;
  }
  return false;
}

bool Corrector::take_two_different_words() {
  std::vector<std::string> words;
  for (const Item* item : form.items()) {
    const bool comes_once = form.steps[step_of(item->name)].depth == 0 || is_once_a_test(item->name);
    if (item->is_a_list() || !comes_once) return false;
    if (item->kind == Item::Kind::word) words.push_back(item->name);
  }
  return words.size() == 2 && require(joined(words, " != "), words, false);
}

std::vector<std::string> Corrector::items_meant_by(const Promise& promise, bool may_be_of_any_item) {
  using enum Promise::Kind;
  std::vector<std::string> names;
  for (const std::string& subject : promise.subjects) {
    std::vector<Target> targets = targets_of(subject);
    if (promise.kind == letters && subject.ends_with("[]") && targets.empty())
      targets = targets_of(subject.substr(0, subject.size() - 2));
    for (const Target& target : targets) names.push_back(target.item);
  }
  const bool is_of_some_numbers = (promise.kind == prime || promise.kind == power) && promise.subjects.empty();
  for (const Item* item : may_be_of_any_item ? form.items() : std::vector<Item*>{}) {
    if (names.empty() && promise.is_of_names && item->kind == Item::Kind::word) names = {item->name};
    if (is_of_some_numbers && !item->is_a_count && item->seen.size() > 1 && item->times_seen > 2)
      names.push_back(item->name);
  }
  return names;
}

bool Corrector::take(const Promise& promise, bool may_be_of_any_item) {
  using enum Promise::Kind;
  if (promise.kind == words) return take_words(promise.words, may_be_of_any_item && !form.calling);
  std::vector<std::string> names = items_meant_by(promise, may_be_of_any_item);
  if (promise.kind == prime)
    return std::ranges::count_if(names, [this](const std::string& name) { return take_primes(name); }) > 0;
  if (promise.kind == power) return !names.empty() && take_powers(names.front());
  const auto take_for = [&](const std::string& name) {
    if (promise.kind == letters) return take_letters(name, promise);
    const std::map<Promise::Kind, std::string> orders{
        {distinct, "distinct"}, {sorted, "sorted"}, {descending, "descending"}, {permutation, "permutation"}};
    return take_order(name, orders.at(promise.kind));
  };
  // The story names values for many reasons, as in "k distinct numbers up to n with the sum x".
  const bool may_be_of_a_pair = may_be_of_any_item || std::set(names.begin(), names.end()).size() == 2;
  if (promise.kind == distinct && may_be_of_a_pair && take_distinct_pair(names, may_be_of_any_item)) return true;
  if (std::ranges::count_if(names, take_for) > 0) return true;
  if (promise.kind == distinct && take_distinct_pair({}, may_be_of_any_item)) return true;
  if (promise.kind == distinct && may_be_of_any_item && take_two_different_words()) return true;
  names.clear();
  for (const Item* item : form.items()) {
    const Step& step = form.steps[step_of(item->name)];
    const bool is_a_column = step.depth > 0 && step.items.size() == 1 && !item->is_a_count;
    if (may_be_of_any_item && item->kind != Item::Kind::literal &&
        (promise.kind == letters || item->is_a_list() || is_a_column))
      names.push_back(item->name);
  }
  return std::ranges::count_if(names, take_for) > 0;
}

}  // namespace rulefuzz::statement
