#include "tools/inputs/statement/corrector.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/departures.hpp"
#include "tools/inputs/statement/phrases.hpp"
#include "tools/inputs/statement/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Step;

// A real must fit 64 bits in units of its last place.
std::string number_text(long double value, std::size_t places) {
  if (places > 0)
    return fmt::format(
        "{:.{}f}",
        static_cast<double>(std::clamp(value, -1e17L / std::pow(10.0L, places), 1e17L / std::pow(10.0L, places))),
        places);
  return Term::of_number(value).text;
}

std::size_t places_in(const std::string& number) {
  return contains(number, ".") ? number.size() - number.find('.') - 1 : 0;
}

bool is_a_list(const Item& item) { return !item.sizes.empty() || item.times.is_given(); }

}  // namespace

Item& Corrector::item_named(const std::string& name) {
  return *std::ranges::find(form.steps.at(step_of(name)).items, name, &Item::name);
}

std::size_t Corrector::step_of(const std::string& name) const {
  const auto has_it = [&](const Step& step) { return std::ranges::count(step.items, name, &Item::name) > 0; };
  return static_cast<std::size_t>(std::ranges::find_if(form.steps, has_it) - form.steps.begin());
}

bool Corrector::is_bounded(const Item& item) const {
  return stated_.contains(item.name + " high") || stated_.contains(item.name + ".length high");
}

std::vector<Corrector::Target> Corrector::targets_of(std::string subject) {
  Target kind{.is_a_sum = subject.starts_with("sum ")};
  subject.erase(0, kind.is_a_sum ? 4 : 0);
  kind.is_a_size = subject.starts_with('|');
  if (kind.is_a_size) subject = subject.substr(1, subject.size() - 2);
  // A list's name may stand for its values.
  for (const std::string& meaning :
       {kind.is_a_size ? subject + ".length" : subject, subject, subject + "[]", subject + "[][]"}) {
    std::vector<Target> found;
    for (const Item* item : form.items()) {
      Target target = kind;
      target.item = item->name;
      target.is_a_length = std::ranges::count(item->length_meanings, meaning) > 0;
      target.is_a_size = kind.is_a_size && !meaning.ends_with(".length");
      // The length of s[n] is n.
      const guess::Range& length = item->kind == Item::Kind::word ? item->range : item->times;
      if (target.is_a_length && length.low == length.high && step_of(length.low.expression) < form.steps.size() &&
          !length.low.expression.empty())
        found.push_back({.item = length.low.expression, .is_a_sum = kind.is_a_sum});
      else if (target.is_a_length || std::ranges::count(item->meanings, meaning) > 0)
        found.push_back(target);
    }
    if (!found.empty()) return found;
  }
  return {};
}

std::optional<std::string> Corrector::text_of(const Term& term) {
  std::string text = term.text;
  for (const std::string& subject : term.subjects) {
    const std::vector<Target> targets = targets_of(subject);
    if (targets.empty()) return std::nullopt;
    const auto& [item, is_a_length, is_a_size, is_a_sum] = targets.front();
    const char* const function = is_a_sum ? "sum" : is_a_length ? "len" : is_a_size ? "abs" : nullptr;
    if (is_a_sum && is_a_length) return std::nullopt;
    text.replace(text.find("{}"), 2, function != nullptr ? fmt::format("{}({})", function, item) : item);
  }
  return text;
}

bool Corrector::attempt(const std::function<void()>& change) {
  const Corrector before = *this;
  change();
  // A description that cannot be read back takes any text, so no sample could contradict the change.
  const auto is_unreadable = [](const guess::Form& one) {
    const auto maker = one.maker();
    return !maker || !maker->description.can_be_read;
  };
  const bool holds = form.reads(*samples_) && (!is_unreadable(form) || is_unreadable(before.form));
  if (!holds) *this = before;
  return holds;
}

bool Corrector::bound(const Target& target, End end, const Term& term, bool is_strict) {
  const std::optional<std::string> text = text_of(term);
  const Item& known = item_named(target.item);
  const bool is_of_a_word = known.kind == Item::Kind::word;
  const bool has_numbers =
      known.kind == Item::Kind::number || known.kind == Item::Kind::binary_tree || known.range.is_given();
  if (!text || target.is_a_sum ||
      (target.is_a_length ? !is_of_a_word && !known.times.is_given() : is_of_a_word || !has_numbers))
    return false;
  return attempt([&] {
    Item& item = item_named(target.item);
    guess::Range& range = target.is_a_length && !is_of_a_word ? item.times : item.range;
    guess::Bound& own = end == End::low ? range.low : range.high;
    const std::size_t places = std::max(places_in(range.low.number), places_in(range.high.number));
    const int inward = end == End::low ? 1 : -1;
    if (stated_.insert(item.name + (target.is_a_length ? ".length" : "") + (end == End::low ? " low" : " high")).second)
      own = {};
    if (term.value) {
      const long double unit = std::pow(10.0L, -static_cast<long double>(places));
      const long double steps = inward * *term.value / unit;
      const long double value =
          inward * (is_strict ? std::floor(steps + 1e-6L) + 1 : std::ceil(steps - 1e-6L)) * unit + 0.0L;
      if (own.number.empty() || inward * value > inward * std::stold(own.number))
        own.number = number_text(value, places);
    } else if (const std::string more = *text + (!is_strict || places > 0 ? ""
                                                 : inward > 0             ? "+1"
                                                                          : "-1");
               own.expression != more) {
      own.expression =
          own.expression.empty() ? more : fmt::format("{}({}, {})", inward > 0 ? "max" : "min", own.expression, more);
    }
  });
}

bool Corrector::bound_all(const Term& subject, End end, const Term& term, bool is_strict) {
  bool has_any = false;
  for (const Target& target : subject.is_a_subject() ? targets_of(subject.subjects.front()) : std::vector<Target>{}) {
    if (target.is_a_size && (end == End::low || !term.value)) continue;
    if (target.is_a_size && !stated_.contains(target.item + " low"))
      bound(target, End::low, Term::of_number(-*term.value), is_strict);
    has_any = bound(target, end, term, is_strict) || has_any;
  }
  return has_any;
}

// It goes right after the last of its items, or after the repeat that holds that.
bool Corrector::require(const std::string& condition, const std::vector<std::string>& items, bool is_over_rounds) {
  stated_.insert(condition);
  if (std::ranges::count(form.steps, condition, &Step::condition) > 0) return true;
  std::size_t place = 0;
  for (const std::string& item : items) place = std::max(place, step_of(item));
  const std::size_t depth = form.steps[place].depth - (is_over_rounds && form.steps[place].depth > 0 ? 1 : 0);
  for (++place; place < form.steps.size() && form.steps[place].depth > depth;) ++place;
  const Corrector before = *this;
  const bool fits = attempt([&] {
    form.steps.insert(form.steps.begin() + static_cast<std::ptrdiff_t>(place),
                      {.kind = Step::Kind::condition, .depth = depth, .condition = condition});
  });
  if (fits && draw(*form.maker(), {}).refusal) return *this = before, false;
  return fits;
}

bool Corrector::take_as_a_condition(const Relation& relation) {
  constexpr std::array kSigns{"<=", "<", "==", "!="};
  const std::optional<std::string> left = text_of(relation.left);
  const std::optional<std::string> right = text_of(relation.right);
  if (!left || !right || left == right) return left && right && relation.kind != Relation::Kind::less;
  std::vector<std::string> items;
  bool is_over_rounds = false;
  for (const Term* term : {&relation.left, &relation.right}) {
    for (const std::string& subject : term->subjects) {
      const Target target = targets_of(subject).front();
      items.push_back(target.item);
      is_over_rounds = is_over_rounds || (target.is_a_sum && !is_a_list(item_named(target.item)));
    }
  }
  return require(fmt::format("{} {} {}", *left, kSigns.at(static_cast<std::size_t>(relation.kind)), *right), items,
                 is_over_rounds);
}

bool Corrector::take(const Relation& relation) {
  using enum Relation::Kind;
  const auto& [left, kind, right, sentence, is_implied] = relation;
  if (left.is_a_subject() && left.subjects == right.subjects && left.text == right.text && kind != equal) {
    // As in a_1 < a_2, or a_i != a_j.
    const bool is_distinct = kind == at_most || take({Promise::Kind::distinct, left.subjects}, false);
    return (kind == unequal || take({Promise::Kind::sorted, left.subjects}, false)) && is_distinct;
  }
  if (kind == unequal || (kind == equal && text_of(left) == text_of(right))) return take_as_a_condition(relation);
  if (kind == equal) {
    for (const auto& [subject, value] : {std::pair(&left, &right), {&right, &left}}) {
      Corrector both = *this;
      if (both.bound_all(*subject, End::low, *value, false) && both.bound_all(*subject, End::high, *value, false))
        return *this = both, true;
    }
    return contains(left.text, "%") && take_as_a_condition(relation);
  }
  return bound_all(left, End::high, right, kind == less) || bound_all(right, End::low, left, kind == less) ||
         (!(left.is_a_subject() && right.value && !left.subjects.front().starts_with("sum ")) &&
          !(right.is_a_subject() && left.value) && take_as_a_condition(relation));
}

void Corrector::take_implied_tops(const Relation& relation) {
  const bool is_a_sum = relation.left.text.find_first_not_of("{}+") == std::string::npos;
  if (relation.kind >= Relation::Kind::equal || !is_a_sum) return;
  std::optional<long double> top = relation.right.value;
  for (const Target& greater :
       relation.right.is_a_subject() ? targets_of(relation.right.subjects.front()) : std::vector<Target>{}) {
    const Item& item = item_named(greater.item);
    if (!greater.is_a_length && has_stated(item, true)) top = number_in<double>(item.range.high.number);
  }
  if (!top) return;
  for (const std::string& subject : relation.left.subjects) {
    for (const Target& target : targets_of(subject)) {
      if (target.is_a_size || is_bounded(item_named(target.item))) continue;
      if (bound(target, End::high, Term::of_number(*top), relation.kind == Relation::Kind::less))
        with_implied_tops_.insert(target.item);
    }
  }
}

bool Corrector::take_order(const std::string& name, const std::string& trait) {
  const Item& item = item_named(name);
  const bool is_an_array =
      item.sizes.size() == 1 &&
      (item.kind == Item::Kind::number || item.kind == Item::Kind::binary_tree || item.kind == Item::Kind::choice);
  if (!is_an_array) {
    const bool is_in_rounds = item.times.is_given() || (item.sizes.empty() && form.steps[step_of(name)].depth > 0);
    return is_in_rounds && trait != "permutation" &&
           require(fmt::format("{}({})", trait, name), {name}, !item.times.is_given());
  }
  stated_.insert(name + " " + trait);
  if (item.has(trait)) return true;
  return std::ranges::any_of(std::array{1, 0}, [&](int first) {
    return attempt([&] {
      item_named(name).traits.push_back(trait);
      item_named(name).first = first;
    });
  });
}

bool Corrector::take_letters(const std::string& name, std::string letters) {
  const Item& known = item_named(name);
  if (!form.calling) std::erase(letters, ' ');
  const bool is_of_single_letters =
      known.kind == Item::Kind::choice &&
      std::ranges::all_of(known.words, [](const std::string& word) { return word.size() == 1; });
  if (letters.empty() || (known.kind != Item::Kind::word && !is_of_single_letters) ||
      stated_.contains(name + " letters"))
    return false;
  return attempt([&] {
    Item& item = item_named(name);
    stated_.insert(name + " letters");
    item.letters = letters;
    item.words.clear();
    for (const char letter : letters) item.words.push_back({letter});
  });
}

bool Corrector::take_words(const std::vector<std::string>& words) {
  bool has_any = false;
  for (std::size_t place = 0; place < form.items().size(); ++place) {
    const Item known = *form.items()[place];
    const bool is_a_word = known.kind == Item::Kind::choice || (known.kind == Item::Kind::word && known.sizes.empty());
    if (!is_a_word || stated_.contains(known.name + " words")) continue;
    has_any |= attempt([&] {
      stated_.insert({known.name + " words", known.name + " letters"});
      Item& item = item_named(known.name);
      item.kind = Item::Kind::choice;
      item.words = words;
      item.range = {};
    });
  }
  return has_any;
}

// Two numbers of a line are a point or an edge where the line repeats, and otherwise differ from each other.
bool Corrector::take_distinct_pair(const std::vector<std::string>& names, bool may_be_of_any_item) {
  const bool has_a_list = std::ranges::any_of(form.items(), [](const Item* item) { return is_a_list(*item); });
  for (std::size_t place = form.steps.size(); place-- > 0;) {
    const Step& step = form.steps[place];
    std::vector<std::string> pair;
    for (const Item& item : step.items) {
      const bool is_meant =
          names.empty() ? may_be_of_any_item && !has_a_list : std::ranges::count(names, item.name) > 0;
      if (item.kind == Item::Kind::number && !is_a_list(item) && !item.is_a_count() && is_meant)
        pair.push_back(item.name);
    }
    if (pair.size() < 2) continue;
    if (step.depth > 0) return require(fmt::format("distinct({}, {})", pair[0], pair[1]), pair, true);
    // A line that is the whole input holds nothing but the values that are meant.
    const std::size_t first = names.empty() && form.items().size() == pair.size() ? 0 : pair.size() - 2;
    bool has_any = false;
    for (std::size_t second = first + 1; second < pair.size(); ++second) {
      for (std::size_t one = first; one < second; ++one)
        has_any |= require(pair[one] + " != " + pair[second], pair, false);
    }
    return has_any;
  }
  return false;
}

bool Corrector::take(const Promise& promise, bool may_be_of_any_item) {
  using enum Promise::Kind;
  if (promise.kind == words) return take_words(promise.words);
  std::vector<std::string> names;
  for (const std::string& subject : promise.subjects) {
    std::vector<Target> targets = targets_of(subject);
    if (promise.kind == letters && subject.ends_with("[]") && targets.empty())
      targets = targets_of(subject.substr(0, subject.size() - 2));
    for (const Target& target : targets) names.push_back(target.item);
  }
  const auto take_for = [&](const std::string& name) {
    if (promise.kind == letters) return take_letters(name, promise.letters);
    if (promise.kind != odd && promise.kind != even)
      return take_order(name, promise.kind == distinct ? "distinct"
                              : promise.kind == sorted ? "sorted"
                                                       : "permutation");
    return item_named(name).kind == Item::Kind::number &&
           require(fmt::format("{} % 2 {} 0", name, promise.kind == odd ? "!=" : "=="), {name}, false);
  };
  const bool is_a_parity = promise.kind == odd || promise.kind == even;
  if (is_a_parity) return std::ranges::count_if(names, take_for) > 0;
  if (promise.kind == distinct && take_distinct_pair(names, may_be_of_any_item)) return true;
  if (std::ranges::count_if(names, take_for) > 0) return true;
  if (promise.kind == distinct && take_distinct_pair({}, may_be_of_any_item)) return true;
  names.clear();
  for (const Item* item : form.items()) {
    if (may_be_of_any_item && item->kind != Item::Kind::literal && (promise.kind == letters || is_a_list(*item)))
      names.push_back(item->name);
  }
  return std::ranges::count_if(names, take_for) > 0;
}

void Corrector::fit_graphs(const std::vector<Sentence>& sentences) {
  for (const auto& [trait, signs] : {std::pair("connected", kSignsOfConnection), {"rooted", kSignsOfARoot}}) {
    const auto speaks_of_it = [any = signs](const Sentence& sentence) {
      return has_any(lower_case(sentence.text), any);
    };
    if (std::ranges::any_of(sentences, speaks_of_it)) continue;
    for (Item* item : form.items()) std::erase(item->traits, trait);
  }
  for (std::size_t place = 0; place < form.items().size(); ++place) {
    if (form.items()[place]->kind != Item::Kind::graph) continue;
    const Item graph = *form.items()[place];
    const Target edges{graph.sizes.front()};
    if (step_of(edges.item) == form.steps.size() || edges.item == graph.source) continue;
    if (graph.has("connected")) bound(edges, End::low, {graph.source + "-1"}, false);
    if (is_bounded(item_named(edges.item)))
      bound(edges, End::high, {fmt::format("{0}*({0}-1)/2", graph.source)}, false);
  }
}

void Corrector::drop_chance_regularities(const std::vector<Promise>& promises) {
  const auto is_promised = [&](Promise::Kind kind) { return std::ranges::count(promises, kind, &Promise::kind) > 0; };
  for (Item* item : form.items()) {
    if (is_bounded(*item) && !item->range.high.number.empty() && item->range.high.expression.empty() &&
        !is_promised(Promise::Kind::permutation) && !is_promised(Promise::Kind::distinct))
      std::erase(item->traits, "permutation");
  }
  for (const guess::Regularity& regularity : guess::chance_regularities(form, *samples_)) {
    const Step& step = form.steps[regularity.step];
    const std::string what =
        regularity.trait.empty() ? step.condition : step.items[regularity.item].name + " " + regularity.trait;
    const std::vector<std::string_view> words = words_of(what);
    const auto is_stated = [&](std::string_view name) { return stated_.contains(std::string(name) + " high"); };
    const bool is_an_order_of_two = words.size() == 3 &&
                                    (words[1].starts_with('<') || !is_promised(Promise::Kind::distinct)) &&
                                    is_stated(words[0]) && is_stated(words[2]);
    const bool is_not_promised = (contains(what, "distinct") && !is_promised(Promise::Kind::distinct) &&
                                  !is_promised(Promise::Kind::permutation)) ||
                                 (contains(what, "sorted") && !is_promised(Promise::Kind::sorted));
    if (!stated_.contains(what) && (is_an_order_of_two || is_not_promised)) form = form.without(regularity);
  }
}

}  // namespace rulefuzz::statement
