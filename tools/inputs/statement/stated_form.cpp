#include "tools/inputs/statement/stated_form.hpp"

#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/guess.hpp"
#include "tools/inputs/statement/naming.hpp"
#include "tools/inputs/statement/phrases.hpp"
#include "tools/inputs/statement/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// The items take the statement's names, so that a reader can hold the two side by side.
void take_names(guess::Form& form) {
  std::map<std::string, std::string> names;
  std::set<std::string> taken;
  for (const guess::Item* item : form.items()) taken.insert(item->name);
  for (const guess::Item* item : form.items()) {
    if (!item->meanings.empty() && !item->meanings.front().starts_with('?') && item->kind != guess::Item::Kind::tree &&
        item->kind != guess::Item::Kind::graph)
      names[item->name] = item->meanings.front();
  }
  for (const auto& [old_name, name] : names) {
    if (taken.contains(name) && !names.contains(name)) return;
  }
  form = form.renamed(names);
}

std::vector<std::string> unread_sentences(const Facts& facts, const std::set<std::size_t>& understood) {
  std::vector<std::string> unread;
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    const Sentence& sentence = facts.sentences[index];
    const auto is_promised_here = [&](const Promise& promise) {
      return promise.sentence == index && promise.kind != Promise::Kind::words;
    };
    const bool has_a_fact = std::ranges::count(facts.relations, index, &Relation::sentence) > 0 ||
                            std::ranges::any_of(facts.promises, is_promised_here);
    const bool is_a_rule =
        sentence.section == Section::constraints ||
        (sentence.section == Section::input && (has_a_fact || has_any(lower_case(sentence.text), kSignsOfARule)));
    if (is_a_rule && !understood.contains(index)) unread.push_back(sentence.text);
  }
  return unread;
}

Facts facts_about_the_input(const Specification& spec) {
  const std::optional<judge::Function>& function = spec.house.function;
  std::set<std::string> known;
  for (const judge::Method& method : function ? function->methods : std::vector<judge::Method>{}) {
    for (const judge::Parameter& parameter : method.parameters) known.insert(parameter.name);
  }
  Facts facts = facts_of(statement_of(page_of(spec.statement, spec.statement_is_tex)), known);
  // What the story compares is mostly a part of the task. It counts only for what nothing else bounds.
  const auto is_of_the_story = [&](std::size_t sentence) {
    return facts.sentences[sentence].section == Section::story;
  };
  std::set<std::string> bounded;
  for (const Relation& relation : facts.relations) {
    if (!is_of_the_story(relation.sentence) && relation.left.is_a_subject())
      bounded.insert(name_in(relation.left.subjects.front()));
  }
  std::erase_if(facts.relations, [&](const Relation& relation) {
    const auto is_bounded = [&](const Term& term) {
      return term.value || !term.is_a_subject() || bounded.contains(name_in(term.subjects.front()));
    };
    return is_of_the_story(relation.sentence) &&
           (function
                ? !bounded.empty()
                : relation.kind >= Relation::Kind::equal || (is_bounded(relation.left) && is_bounded(relation.right)));
  });
  if (function) name_by_parameters(facts, *function);
  return facts;
}

void add_bounds(const Facts& facts, const Corrector& corrector, const guess::Item& item, std::size_t place,
                StatedForm& stated) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 62;
  if (item.kind != guess::Item::Kind::number || item.meanings.size() != 1 || item.meanings.front().starts_with('?'))
    return;
  // A list that took a plain name may have taken another's.
  const Mention* const mention = facts.mention_of(item.meanings);
  if (!facts.is_in_a_known_language || (!item.sizes.empty() && mention != nullptr && !mention->is_indexed)) return;
  for (const bool is_high : {false, true}) {
    const auto implies_it = [&](const Relation& relation) {
      return relation.is_implied && (is_high ? relation.left : relation.right).subjects == item.meanings;
    };
    if (std::ranges::any_of(facts.relations, implies_it)) continue;
    const std::optional<std::int64_t> value =
        number_in<std::int64_t>((is_high ? item.range.high : item.range.low).number);
    if (value && *value<kLargest&& * value> - kLargest && corrector.has_stated(item, is_high))
      stated.bounds.push_back({place, is_high, *value});
  }
}

// Of the counts such as N-1 and 2N, those that the statement never writes. They fit the samples by chance.
int unwritten_counts_in(guess::Form form, const Facts& facts) {
  std::string prose;
  for (const Sentence& sentence : facts.sentences) {
    for (const Word& word : sentence.words) prose += word.is("*") ? "" : word.text;
  }
  std::vector<std::string> counts;
  for (const guess::Step& step : form.steps) counts.push_back(step.rounds.high.expression);
  for (const guess::Item* item : form.items()) {
    counts.insert(counts.end(), item->sizes.begin(), item->sizes.end());
    counts.push_back(item->times.high.expression);
  }
  return static_cast<int>(std::ranges::count_if(counts, [&](const std::string& count) {
    // "Up to line N+1" is how some say N lines.
    return contains_any(count, {"+", "-", "*"}) &&
           !contains(prose, replaced(count, "*", "") + (count.ends_with("+1") ? "개" : ""));
  }));
}

const std::string& length_of_a_line_of(const guess::Item& item) {
  if (!item.sizes.empty()) return item.sizes.back();
  return item.kind == guess::Item::Kind::word ? item.range.high.expression : item.times.high.expression;
}

// For each count that the statement gives, and that counts nothing, or not what it is said to.
int doubt_of_idle_counts(guess::Form form, const Facts& facts) {
  std::set<std::string> counts_of_lines;
  std::set<std::string> counts_of_values;
  const auto add = [](std::set<std::string>& counts, const std::string& count) {
    for (const std::string_view name : guess::names_and_marks_in(count)) counts.emplace(name);
  };
  for (std::size_t place = 0; place < form.steps.size(); ++place) {
    const std::string& rounds = form.steps[place].rounds.high.expression;
    add(counts_of_lines, rounds);
    if (!rounds.empty() && form.steps.at(place + 1).items.size() == 1) add(counts_of_values, rounds);
  }
  for (const guess::Item* item : form.items()) {
    if (item->kind == guess::Item::Kind::tree) add(counts_of_lines, item->source);
    if (!item->sizes.empty()) add(counts_of_lines, item->sizes.front());
    add(counts_of_values, length_of_a_line_of(*item));
  }
  int doubt = 0;
  for (const guess::Item* item : form.items()) {
    const Mention* const mention = facts.mention_of(item->meanings);
    if (mention == nullptr) continue;
    doubt += mention->is_a_count && !item->is_a_count() ? 2 : 0;
    doubt += mention->counts_lines && !counts_of_lines.contains(item->name) ? 4 : 0;
    doubt += mention->counts_values && !counts_of_values.contains(item->name) ? 4 : 0;
  }
  return doubt;
}

StatedForm corrected(guess::Form guessed, Facts facts, const std::vector<std::string>& samples) {
  const auto is_of_the_story = [&](std::size_t sentence) {
    return facts.sentences[sentence].section == Section::story;
  };
  const int fit = guessed.calling ? 0 : name_by_order(facts, guessed, samples);
  Corrector corrector(guessed, samples);
  std::set<std::size_t> understood;
  for (const Relation& relation : facts.relations) {
    if (corrector.take(relation)) understood.insert(relation.sentence);
  }
  for (const Relation& relation : facts.relations) corrector.take_implied_tops(relation);
  for (const bool takes_the_story : {false, true}) {
    for (const Promise& promise : facts.promises) {
      const bool is_safe =
          !takes_the_story || promise.kind >= Promise::Kind::letters || promise.kind <= Promise::Kind::permutation;
      if (is_of_the_story(promise.sentence) == takes_the_story && is_safe &&
          corrector.take(promise, !takes_the_story || promise.kind == Promise::Kind::letters))
        understood.insert(promise.sentence);
    }
  }
  if (!understood.empty() && facts.is_in_a_known_language) {
    corrector.drop_chance_regularities(facts.promises);
    corrector.fit_graphs(facts.sentences);
  }
  if (draw(*corrector.form.maker(), {}).refusal) return {.form = guessed, .unread = unread_sentences(facts, {})};
  StatedForm stated{.form = corrector.form, .unread = unread_sentences(facts, understood), .fit = fit};
  stated.fit -= doubt_of_idle_counts(corrector.form, facts);
  if (!guessed.calling) take_names(stated.form);
  if (!stated.form.reads(samples)) stated.form = corrector.form;
  stated.fit -= 8 * unwritten_counts_in(stated.form, facts);
  const std::vector<guess::Item*> items = corrector.form.items();

  for (std::size_t place = 0; place < items.size(); ++place) {
    add_bounds(facts, corrector, *items[place], place, stated);
    const bool is_bounded = corrector.is_bounded(*items[place]);
    stated.has_stated_bounds = stated.has_stated_bounds || is_bounded;
    if (!is_bounded && !items[place]->range.high.number.empty() && !items[place]->has("permutation"))
      stated.unbounded.push_back(stated.form.items()[place]->name);
    stated.fit += !is_bounded && items[place]->has_kinds_of_cell() ? 1 : 0;  // It needs no bound.
  }
  return stated;
}

}  // namespace

StatedForm corrected_by_statement(guess::Form guessed, const Specification& spec,
                                  const std::vector<std::string>& samples) {
  constexpr int kSlack = 24;
  const Facts facts = facts_about_the_input(spec);
  StatedForm best = corrected(std::move(guessed), facts, samples);
  if (spec.house.function) return best;
  const std::vector<guess::Candidate> candidates = guess::candidates_for(samples, kSlack);
  const auto merit_of = [](const StatedForm& stated, int cost) {
    return 3 * (stated.fit - static_cast<int>(stated.unbounded.size())) - cost;
  };
  int best_merit = merit_of(best, candidates.empty() ? 0 : candidates.front().cost);
  for (std::size_t place = 1; place < candidates.size(); ++place) {
    StatedForm other = corrected(candidates[place].form, facts, samples);
    if (const int merit = merit_of(other, candidates[place].cost); merit > best_merit)
      std::tie(best, best_merit) = std::pair(std::move(other), merit);
  }
  return best;
}

}  // namespace rulefuzz::statement
