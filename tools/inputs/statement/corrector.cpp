#include "tools/inputs/statement/corrector.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/language/described.hpp"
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

// Where the text ends in a number and ^, the highest exponent that keeps that power within 64 bits.
std::optional<int> highest_exponent_after(const std::string& text) {
  if (!text.ends_with('^')) return std::nullopt;
  const std::string before = text.substr(0, text.size() - 1);
  const auto base = number_in<double>(before.substr(before.find_last_not_of("0123456789") + 1));
  return base > 1 ? std::optional(static_cast<int>(62 / std::log2(*base))) : std::nullopt;
}

}  // namespace

Item& Corrector::item_named(const std::string& name) {
  return *std::ranges::find(form.steps.at(step_of(name)).items, name, &Item::name);
}

std::size_t Corrector::step_of(const std::string& name) const {
  const auto has_it = [&](const Step& step) { return std::ranges::count(step.items, name, &Item::name) > 0; };
  return static_cast<std::size_t>(std::ranges::find_if(form.steps, has_it) - form.steps.begin());
}

std::string Corrector::size_above_both(const Item& one, const Item& other) const {
  for (const std::string_view name : guess::names_and_marks_in(one.range.high.expression)) {
    if (step_of(std::string(name)) < form.steps.size() && guess::uses_name(other.range.high.expression, name))
      return std::string(name);
  }
  return "";
}

bool Corrector::is_bounded(const Item& item) const {
  return stated_.contains(item.name + " high") || stated_.contains(item.name + ".length high");
}

std::vector<Corrector::Target> Corrector::targets_of(std::string subject) {
  const std::optional<std::string_view> summed = summed_in(subject);
  Target kind{.is_a_sum = summed.has_value()};
  if (summed) subject = std::string(*summed);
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

std::string Corrector::item_meant_by(const std::string& subject) {
  const std::vector<Target> targets = targets_of(subject);
  return targets.empty() ? "" : targets.front().item;
}

std::optional<Corrector::Target> Corrector::target_of(const std::string& subject, std::size_t step) {
  std::optional<Target> nearest;
  for (const Target& target : targets_of(subject)) {
    const std::size_t own = step_of(target.item);
    if (!nearest || (own <= step && own > step_of(nearest->item))) nearest = target;
  }
  return nearest;
}

std::optional<std::string> Corrector::text_of(const Term& term, std::size_t step) {
  std::string text = term.text;
  for (const std::string& subject : term.subjects) {
    const std::optional<Target> target = target_of(subject, step);
    if (!target) return std::nullopt;
    const auto& [item, is_a_length, is_a_size, is_a_sum] = *target;
    const std::string value = is_a_length ? "len(" + item + ")" : is_a_size && !is_a_sum ? "abs(" + item + ")" : item;
    const std::size_t place = text.find("{}");
    std::string written = is_a_sum ? "sum(" + value + ")" : value;
    const double top = number_in<double>(item_named(item).range.high.number).value_or(INFINITY);
    if (const auto cap = highest_exponent_after(text.substr(0, place));
        cap && (top > *cap || !is_bounded(item_named(item))))
      written = fmt::format("min({}, {})", written, *cap);
    text.replace(place, 2, written);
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
  const std::optional<std::string> text = text_of(term, step_of(target.item));
  const Item& known = item_named(target.item);
  // Such a bound is that of the number which the word spells.
  constexpr long double kLongestWord = 2e7;
  if (target.is_a_length ? term.value > kLongestWord : known.is_a_count && term.value && term.value < -1) return false;
  const bool is_of_a_word = known.kind == Item::Kind::word;
  const bool has_numbers =
      known.kind == Item::Kind::number || known.kind == Item::Kind::binary_tree || known.range.is_given();
  if (!text || target.is_a_sum ||
      (target.is_a_length ? !is_of_a_word && !known.times.is_given() : is_of_a_word || !has_numbers))
    return false;
  // A permutation is written without its range, so no sample could contradict that.
  if (known.has("permutation")) {
    Corrector plain = *this;
    std::erase(plain.item_named(target.item).traits, "permutation");
    if (!plain.bound(target, end, term, is_strict)) return false;
  }
  return attempt([&] {
    Item& item = item_named(target.item);
    guess::Range& range = target.is_a_length && !is_of_a_word ? item.times : item.range;
    guess::Bound& own = end == End::low ? range.low : range.high;
    const std::size_t places = std::max(decimal_places_of(range.low.number), decimal_places_of(range.high.number));
    const int inward = end == End::low ? 1 : -1;
    if (stated_.insert(item.name + (target.is_a_length ? ".length" : "") + (end == End::low ? " low" : " high")).second)
      own = {};
    const long double unit = std::pow(10.0L, -static_cast<long double>(places));
    const std::string margin = !is_strict ? "" : (inward > 0 ? "+" : "-") + number_text(unit, places);
    if (term.value) {
      const long double steps = inward * *term.value / unit;
      const long double value =
          inward * (is_strict ? std::floor(steps + 1e-6L) + 1 : std::ceil(steps - 1e-6L)) * unit + 0.0L;
      if (own.number.empty() || inward * value > inward * std::stold(own.number))
        own.number = number_text(value, places);
    } else if (const std::string more = *text + margin; own.expression != more) {
      own.expression =
          own.expression.empty() ? more : fmt::format("{}({}, {})", inward > 0 ? "max" : "min", own.expression, more);
    }
  });
}

// A least size of 1 rules out 0, and no other can be said with one range.
bool Corrector::bound_the_size(const Target& target, End end, const Term& term, bool is_strict) {
  if (item_named(target.item).is_a_count) return bound(target, end, term, is_strict);
  if (end == End::low) {
    if (!term.value) return false;
    const std::string& name = target.item;
    if (*term.value + (is_strict ? 1 : 0) != 1) return *term.value <= 0;
    return require(item_named(name).is_a_list() ? "count(" + name + ", 0) == 0" : name + " != 0", {name}, false);
  }
  const Term least = term.value ? Term::of_number(-*term.value) : Term{"-" + term.bracketed(), term.subjects};
  if (!stated_.contains(target.item + " low")) bound(target, End::low, least, is_strict);
  return bound(target, end, term, is_strict);
}

bool Corrector::bound_all(const Term& subject, End end, const Term& term, bool is_strict) {
  if (!subject.is_a_subject()) return false;
  bool has_any = false;
  for (const Target& target : targets_of(subject.subjects.front()))
    has_any |= target.is_a_size ? bound_the_size(target, end, term, is_strict) : bound(target, end, term, is_strict);
  return has_any;
}

// As 2k ≤ n and 3 ≤ k+1 bound k.
bool Corrector::bound_by_solving(const Term& side, End end, const Term& term, bool is_strict) {
  const std::optional<guess::Formula> formula = side.is_a_subject() ? std::nullopt : formula_of(side);
  if (!formula || !formula->is_linear() || side.subjects == term.subjects || (end == End::low && !term.value))
    return false;
  const std::int64_t shift = (!is_strict ? 0 : end == End::low ? 1 : -1) - formula->offset;
  Term solved = shift == 0 ? term : combined(term, shift > 0 ? "+" : "-", Term::of_number(std::abs(shift)));
  if (formula->factor > 1)
    solved = combined({solved.bracketed(), solved.subjects, solved.value}, "/", Term::of_number(formula->factor));
  return bound_all(Term::of_subject(side.subjects.front()), end, solved, false);
}

bool Corrector::take(const Relation& relation) {
  using enum Relation::Kind;
  const auto& [left, kind, right, sentence, is_implied] = relation;
  if (left.is_a_subject() && left.subjects == right.subjects && left.text == right.text && kind != equal) {
    return take_within_a_list(relation);
  }
  if (kind == unequal && right.is_a_subject() && right.subjects.front() == "i" && targets_of("i").empty())
    return take_unequal_to_its_index(left);
  if (kind == equal && take_of_a_matrix(relation)) return true;
  if (kind < equal && !is_implied &&
      (bound_by_solving(left, End::high, right, kind == less) || bound_by_solving(right, End::low, left, kind == less)))
    return true;
  const bool is_a_formula = left.is_a_subject() ? left.is_a_sum() : !left.value;
  if (kind == unequal || (kind == equal && (is_a_formula || text_of(left, 0) == text_of(right, 0))))
    return take_as_a_condition(relation);
  if (kind == equal) {
    for (const auto& [subject, value] : {std::pair(&left, &right), {&right, &left}}) {
      Corrector both = *this;
      if (both.bound_all(*subject, End::low, *value, false) && both.bound_all(*subject, End::high, *value, false))
        return *this = both, true;
    }
    return false;
  }
  if (bound_all(left, End::high, right, kind == less) || bound_all(right, End::low, left, kind == less)) return true;
  // What a range has failed to say, a condition cannot say either.
  const auto has_a_range = [](const Term& term) { return term.is_a_subject() && !term.is_a_sum(); };
  const bool is_of_a_range = (has_a_range(left) && right.value) || (has_a_range(right) && left.value);
  const bool may_not_hold = is_implied && (!left.is_a_subject() || (right.value && !left.is_a_sum()));
  return !is_of_a_range && !may_not_hold && take_as_a_condition(relation);
}

void Corrector::take_implied_tops(const Relation& relation) {
  const bool grows_with_each = relation.left.text.find_first_not_of("{}+*()") == std::string::npos;
  if (relation.kind >= Relation::Kind::equal || !grows_with_each) return;
  std::optional<long double> top = relation.right.value;
  if (const std::optional<guess::Formula> formula = formula_of(relation.right); formula && formula->is_linear()) {
    for (const Target& greater : targets_of(relation.right.subjects.front())) {
      const Item& item = item_named(greater.item);
      if (const auto own = number_in<double>(item.range.high.number);
          own && !greater.is_a_length && has_stated(item, true))
        top = static_cast<long double>(formula->factor) * *own + static_cast<long double>(formula->offset);
    }
  }
  if (!top) return;
  const auto imply_its_top = [&](const Target& target) {
    if (step_of(target.item) < form.steps.size() && !is_bounded(item_named(target.item)) &&
        bound(target, End::high, Term::of_number(*top), relation.kind == Relation::Kind::less))
      with_implied_tops_.insert(target.item);
  };
  for (const std::string& subject : relation.left.subjects) {
    for (const Target& target : targets_of(subject)) {
      if (target.is_a_sum && is_a_column(target.item) && !is_once_a_test(target.item))
        imply_its_top({rounds_of(target.item)});
      if (!target.is_a_size) imply_its_top({target.item, target.is_a_length});
    }
  }
}

bool Corrector::take_cell_by_cell(const Relation& relation) {
  if (relation.kind >= Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject())
    return false;
  const std::optional<Target> lesser = target_of(relation.left.subjects.front(), 0);
  const std::optional<Target> greater = target_of(relation.right.subjects.front(), 0);
  if (!lesser || !greater || step_of(lesser->item) == step_of(greater->item)) return false;
  const std::vector<std::string> sizes = item_named(lesser->item).sizes;
  if (sizes.size() != 1 || sizes != item_named(greater->item).sizes ||
      item_named(lesser->item).kind != Item::Kind::number)
    return false;
  const bool is_strict = relation.kind == Relation::Kind::less;
  return attempt([&] {
    const bool comes_later = step_of(greater->item) > step_of(lesser->item);
    Item& later = item_named(comes_later ? greater->item : lesser->item);
    const std::string cell = (comes_later ? lesser->item : greater->item) + "[i]";
    guess::Bound& end = comes_later ? later.range.low : later.range.high;
    if (!has_stated(later, !comes_later)) end = {};
    end.expression = cell + (!is_strict ? "" : comes_later ? "+1" : "-1");
    later.sizes = {"i in 0.." + sizes.front() + "-1"};
    later.traits.clear();
  });
}

bool Corrector::take_by_its_index(const Relation& relation) {
  const bool is_a_top = relation.right.subjects == std::vector<std::string>{"i"};
  const Term& index = is_a_top ? relation.right : relation.left;
  const Term& values = is_a_top ? relation.left : relation.right;
  const std::optional<guess::Formula> formula = formula_of(index);
  if (relation.kind >= Relation::Kind::equal || !values.is_a_subject() || !formula || !formula->is_linear() ||
      formula->factor != 1 || index.subjects.front() != "i" || !targets_of("i").empty())
    return false;
  const std::optional<Target> list = target_of(values.subjects.front(), 0);
  if (!list || list->is_a_length) return false;
  const Item known = item_named(list->item);
  if (known.kind != Item::Kind::number || known.is_a_count || (!is_a_column(known.name) && known.sizes.size() != 1))
    return false;
  const std::int64_t margin = relation.kind != Relation::Kind::less ? 0 : is_a_top ? -1 : 1;
  // A list of parents starts with that of the second vertex.
  return std::ranges::any_of(std::array{0, 1}, [&](int skipped) {
    return attempt([&] {
      Item& item = item_named(known.name);
      if (item.sizes.empty())
        number_the_rounds_of(item.name);
      else
        item.sizes = {"i in 1.." + item.sizes.front()};
      guess::Bound& end = is_a_top ? item.range.high : item.range.low;
      end = {"", guess::Formula{1, formula->offset + margin + skipped}.text_with("i")};
      item.traits.clear();
      stated_.insert(item.name + (is_a_top ? " high" : " low"));
    });
  });
}

bool Corrector::is_a_column(const std::string& name) {
  const std::size_t own = step_of(name);
  return own > 0 && !item_named(name).is_a_list() && form.steps[own - 1].kind == Step::Kind::repeat &&
         !form.steps[own - 1].rounds.high.expression.empty();
}

bool Corrector::opens_a_round(const std::string& name) {
  return is_a_column(name) && form.steps[step_of(name)].items.front().name == name;
}

const Step* Corrector::repeat_that_holds(std::size_t place) const {
  for (std::size_t depth = form.steps[place].depth; place-- > 0;) {
    const Step& step = form.steps[place];
    if (step.depth < depth && step.kind == Step::Kind::repeat) return &step;
    depth = std::min(depth, step.depth);
  }
  return nullptr;
}

std::string Corrector::rounds_of(const std::string& name) const {
  const Step* const repeat = repeat_that_holds(step_of(name));
  return repeat != nullptr ? repeat->rounds.high.number + repeat->rounds.high.expression : "";
}

void Corrector::number_the_rounds_of(const std::string& column) {
  guess::Range& rounds = form.steps[step_of(column) - 1].rounds;
  if (!rounds.high.expression.starts_with("i in ")) rounds = guess::Range::exactly("i in 1.." + rounds.high.expression);
}

bool Corrector::is_once_a_test(const std::string& name) const {
  return has_tests && form.steps.at(step_of(name)).depth == 1;
}

void Corrector::free_from_the_count_of_tests() {
  if (!has_tests || form.steps.size() < 2 || form.steps[0].items.size() != 1) return;
  const std::string count = form.steps[0].items.front().name;
  if (form.steps[1].rounds.high.expression != count) return;
  for (Item* item : form.items()) {
    if (item->kind == Item::Kind::number && !item->seen.empty() && guess::uses_name(item->range.high.expression, count))
      item->range.high = {std::ranges::max(item->seen, {}, number_in<double>)};
  }
}

bool Corrector::is_about_items(const Relation& relation) {
  const auto is_an_item = [this](const std::string& subject) { return !targets_of(subject).empty(); };
  return std::ranges::all_of(relation.left.subjects, is_an_item) &&
         std::ranges::all_of(relation.right.subjects, is_an_item);
}

void Corrector::fit_graphs() {
  for (std::size_t place = 0; place < form.items().size(); ++place) {
    if (form.items()[place]->kind != Item::Kind::graph) continue;
    const Item graph = *form.items()[place];
    const Target edges{graph.sizes.front()};
    if (step_of(edges.item) == form.steps.size() || edges.item == graph.source) continue;
    if (graph.has("connected") || graph.has("rooted")) bound(edges, End::low, {graph.source + "-1"}, false);
    if (!is_bounded(item_named(edges.item))) bound(edges, End::high, {"2*" + graph.source}, false);
    const std::string pairs = fmt::format("{0}*({0}-1)", graph.source);
    const bool is_stated = contains(item_named(edges.item).range.high.expression, pairs + ")/2");
    if (graph.is_simple() && !is_stated) bound(edges, End::high, {pairs + (graph.has("directed") ? "" : "/2")}, false);
  }
}

}  // namespace rulefuzz::statement
