#include "tools/inputs/statement/stated_form.hpp"

#include <cmath>

#include "tools/inputs/guess/guess.hpp"
#include "tools/inputs/statement/counted_kinds.hpp"
#include "tools/inputs/statement/habits.hpp"
#include "tools/inputs/statement/naming.hpp"
#include "tools/inputs/statement/open_items.hpp"
#include "tools/inputs/statement/open_lines.hpp"
#include "tools/inputs/statement/parameter_names.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/inputs/statement/stated_graphs.hpp"
#include "tools/inputs/statement/stock_promises.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// The items take the statement's names, so that a reader can hold the two side by side.
std::map<std::string, std::string> stated_names_of(guess::Form form) {
  std::map<std::string, std::string> names;
  std::set<std::string> taken;
  for (const bool takes_the_stated : {true, false}) {
    for (const guess::Item* item : form.items()) {
      const bool has_a_name =
          !item->meanings.empty() && !item->meanings.front().starts_with('?') && !item->is_of_edges();
      if (has_a_name != takes_the_stated || item->name.empty()) continue;
      const std::string stem = has_a_name ? item->meanings.front() : item->is_of_edges() ? "edges" : item->name;
      std::string& name = names[item->name] = stem;
      for (int round = 2; !taken.insert(name).second; ++round) name = stem + std::to_string(round);
    }
  }
  return names;
}

// As "all values are integers" is, or "the graph is a tree" where the samples showed one.
bool is_kept_anyway(const Sentence& sentence, const std::vector<guess::Item*>& items) {
  constexpr std::size_t kMostWords = 28;
  const std::string text = lower_case(sentence.text);
  const auto is_kept_by = [&](const guess::Item* item) {
    if (item->kind == guess::Item::Kind::tree && has_any(text, kSignsOfATree)) return true;
    if (item->kind == guess::Item::Kind::literal && item == items.back()) return has_any(text, kSignsOfTheEnd);
    const auto is_said = [&](const auto& trait) { return has_any(text, trait.second); };
    const auto is_lacking = [&](const auto& trait) {
      return is_said(trait) && !item->has(trait.first) && item->kind != guess::Item::Kind::tree;
    };
    return std::ranges::any_of(kTraitsOfGraphs, is_said) && std::ranges::none_of(kTraitsOfGraphs, is_lacking);
  };
  const bool has_a_bound = std::ranges::any_of(sentence.words, [](const Word& word) { return word.is("<= <"); });
  return !has_a_bound && sentence.words.size() <= kMostWords &&
         (has_any(text, kTruisms) || std::ranges::any_of(items, is_kept_by));
}

bool makes_a_hard_promise(const Sentence& sentence) {
  const std::string text = lower_case(sentence.text);
  return sentence.is_about_the_input() && has_any(text, kSignsOfAHardPromise) && !has_any(text, kDenials);
}

std::vector<std::string> unread_sentences(const Facts& facts, const std::set<std::size_t>& understood,
                                          const std::vector<guess::Item*>& items) {
  std::vector<std::string> unread;
  std::set<std::string> settled;  // A page may say one thing twice.
  for (const std::size_t index : understood) {
    if (!makes_a_hard_promise(facts.sentences[index])) settled.insert(facts.sentences[index].text);
  }
  const auto add = [&](const std::string& text) {
    if (settled.insert(text).second) unread.push_back(text);
  };
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    const Sentence& sentence = facts.sentences[index];
    const std::string text = lower_case(sentence.text);
    const auto is_promised_here = [&](const Promise& promise) {
      return promise.sentence == index && promise.kind != Promise::Kind::words && !promise.is_a_legend;
    };
    const auto is_stated_here = [&](const Relation& relation) {
      return relation.sentence == index && !relation.is_implied;
    };
    const bool has_a_fact =
        std::ranges::any_of(facts.relations, is_stated_here) || std::ranges::any_of(facts.promises, is_promised_here);
    const bool is_a_rule = sentence.section == Section::constraints ||
                           (sentence.section == Section::input && (has_a_fact || has_any(text, kSignsOfARule))) ||
                           (sentence.section != Section::subtasks &&
                            (has_any(text, kSignsOfAGuarantee) || text.starts_with(kAnotherPromise)));
    if ((is_a_rule && !is_kept_anyway(sentence, items)) || makes_a_hard_promise(sentence)) add(sentence.text);
  }
  for (const std::string& text : facts.sentences_of_the_output) {
    if (has_any(lower_case(text), kSignsOfAGuarantee) && !has_any(lower_case(text), kTruisms)) add(text);
  }
  return unread;
}

std::set<std::string> parameters_of(const judge::Function& function) {
  std::set<std::string> names;
  for (const judge::Method& method : function.methods) {
    for (const judge::Parameter& parameter : method.parameters) names.insert(parameter.name);
  }
  return names;
}

// As "n is odd" and "n is a multiple of 4" do. A long sentence of the latter kind is mostly of the task.
bool promises_a_remainder(const Relation& relation, const Facts& facts) {
  constexpr std::size_t kMostWords = 16;
  return relation.left.is_a_remainder() &&
         (relation.left.text.ends_with(" 2") || facts.sentences[relation.sentence].words.size() <= kMostWords);
}

Facts facts_about_the_input(const Specification& spec, const std::vector<std::string>& samples) {
  const std::optional<judge::Function>& function = spec.house.function;
  const std::set<std::string> known = function ? parameters_of(*function) : std::set<std::string>{};
  Facts facts = facts_of(statement_of(page_of(spec.statement, spec.statement_is_tex)), known, samples);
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
    const auto is_the_count_of_tests = [&](const Term& term) {
      const Mention* const mention = facts.mention_of(term.subjects);
      return mention != nullptr && mention->clause && facts.outline.clauses[*mention->clause].counts_tests;
    };
    if (is_of_the_story(relation.sentence) &&
        (is_the_count_of_tests(relation.left) || is_the_count_of_tests(relation.right)))
      return true;
    if (!function && promises_a_remainder(relation, facts)) return false;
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
    if (value && std::abs(*value) < kLargest && corrector.has_stated(item, is_high))
      stated.bounds.push_back({place, is_high, *value});
  }
}

// The words of a text may be any number, but a list of numbers mostly has a count that was not found.
bool has_no_count(const guess::Item& list, const Corrector& corrector) {
  const auto is_a_number = [](const std::string& word) { return number_in<double>(word).has_value(); };
  return list.times.low != list.times.high && list.kind != guess::Item::Kind::word &&
         (list.seen.empty() || std::ranges::any_of(list.seen, is_a_number)) &&
         !corrector.is_stated(list.name + ".length high");
}

std::string prose_without_spaces(const Facts& facts) {
  std::string prose;
  for (const Sentence& sentence : facts.sentences) {
    for (const Word& word : sentence.words) prose += word.is("*") ? "" : word.text;
  }
  return prose;
}

// Of the counts such as N-1 and 2N, those that the statement never writes. They fit the samples by chance.
int unwritten_counts_in(guess::Form form, const std::string& prose) {
  std::vector<std::string> counts;
  for (const guess::Step& step : form.steps) counts.push_back(step.rounds.high.expression);
  for (const guess::Item* item : form.items()) {
    counts.insert(counts.end(), item->sizes.begin(), item->sizes.end());
    counts.push_back(item->times.high.expression);
  }
  // A line says "k, and then k points".
  for (const guess::Step& step : form.steps) {
    if (step.items.size() == 2) std::erase(counts, "2*" + step.items.front().name);
  }
  return static_cast<int>(std::ranges::count_if(counts, [&](const std::string& count) {
    // "Up to line N+1" is how some say N lines, and so "up to line N+2" says N+1.
    const std::string written = replaced(count, "*", "");
    if (count.ends_with("+1")) return !contains_any(prose, {written + "개", replaced(written, "+1", "+2번째줄까지")});
    return contains_any(count, {"+", "-", "*"}) && !contains(count, "/") && !contains(prose, written);
  }));
}

// A guess, as the statement has corrected it.
struct Reading {
  Corrector corrector;
  std::set<std::size_t> understood = {};           // Sentences.
  std::vector<Relation> left_over = {};            // They are about the items, and the form does not hold them.
  std::set<std::size_t> with_a_lost_promise = {};  // Sentences.
  std::set<Twins> twins = {};
};

// A wary one leaves out each fact after which no case can be drawn. That is slow, so it is the second try.
Reading reading_of(const guess::Form& named, const Facts& facts, const std::vector<std::string>& samples,
                   bool is_wary = false) {
  Reading reading{{named, samples}, facts.definitions};
  Corrector& corrector = reading.corrector;
  corrector.has_tests = facts.outline.has_tests();
  corrector.free_from_the_count_of_tests();
  const auto take = [&](const auto& fact, auto... more) {
    Corrector changed = corrector;
    if (!changed.take(fact, more...) || (is_wary && !changed.form.can_be_drawn())) return false;
    corrector = std::move(changed);
    reading.understood.insert(fact.sentence);
    return true;
  };
  for (const Relation& relation : facts.relations) {
    if (!take(relation) && !relation.is_implied && corrector.is_about_items(relation))
      reading.left_over.push_back(relation);
  }
  for (const Relation& relation : facts.relations) corrector.take_implied_tops(relation);
  for (const bool takes_the_story : {false, true}) {
    for (const Promise& promise : facts.promises) {
      if ((facts.sentences[promise.sentence].section == Section::story) != takes_the_story) continue;
      const bool is_taken = take(promise, !takes_the_story || promise.kind == Promise::Kind::letters);
      if (!is_taken && promise.kind == Promise::Kind::distinct) reading.with_a_lost_promise.insert(promise.sentence);
    }
  }
  if (corrector.form.can_be_drawn()) return reading;
  return is_wary ? Reading{{named, samples}} : reading_of(named, facts, samples, true);
}

// Of the layouts that the samples allow, that which the statement's lines, names and bounds fit best.
std::optional<Reading> best_reading_of_a_text(const Facts& facts, const std::vector<std::string>& samples) {
  constexpr int kSlack = 24;
  constexpr int kWorthOfAFit = 3;
  constexpr int kNarrowLead = 3;
  const auto doubt = [&](const guess::Layout& layout, bool is_whole) {
    return pairing_of(facts.outline, layout, is_whole).doubt;
  };
  guess::Hints hints{doubt, facts.outline.formulas, facts.outline.joining_signs};
  for (const Query& query : facts.outline.queries) hints.kinds.push_back(query.kind);
  for (const Clause& clause : facts.outline.clauses) {
    // Two lines are mostly two different things.
    if (clause.count && clause.count->value > 2) hints.counts.insert(std::llround(*clause.count->value));
  }
  const std::string prose = prose_without_spaces(facts);
  std::vector<guess::Candidate> candidates = guess::candidates_for(samples, kSlack, hints);
  std::vector<Reading> readings;
  std::vector<int> merits;
  for (auto& [form, layout, variables] : candidates) {
    Facts own = facts;
    int fit = name_by_order(own, form, pairing_of(facts.outline, layout, true), samples);
    Reading& reading = readings.emplace_back(reading_of(form, own, samples));
    for (const guess::Item* item : reading.corrector.form.items())
      fit -= is_open(*item, reading.corrector) && !item->has_kinds_of_cell() ? 1 : 0;
    fit -= 8 * unwritten_counts_in(form.renamed(stated_names_of(form)), prose);
    merits.push_back(kWorthOfAFit * fit - layout.cost);
  }
  if (readings.empty()) return std::nullopt;
  const auto best = static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin());
  for (std::size_t rival = 0; rival < readings.size(); ++rival) {
    if (merits[best] - merits[rival] > kNarrowLead) continue;
    for (const auto& [own, other] : guess::swapped_sizes(candidates[best].layout, candidates[rival].layout))
      readings[best].twins.emplace(candidates[best].variables.at(std::max(own, other)),
                                   candidates[best].variables.at(std::min(own, other)));
  }
  return std::move(readings[best]);
}

void settle(Reading reading, const Facts& facts, const std::vector<std::string>& samples, StatedForm& stated) {
  stated.form = stated.habitual = reading.corrector.form;
  if (!stated.form.calling) {
    for (const Relation& relation : facts.relations) {
      if (facts.sentences[relation.sentence].is_about_the_input() && reading.corrector.take_by_its_index(relation))
        reading.understood.insert(relation.sentence);
    }
    keep_open_items_to_the_samples(reading.corrector, facts);
    take_needed_queries(reading.corrector, facts, reading.understood);
    take_counts_of_letters(reading.corrector, facts, reading.understood);
    take_counts_of_cells(reading.corrector, facts, reading.understood);
    std::erase_if(reading.left_over, [&](const Relation& relation) {
      const bool is_taken =
          reading.corrector.take_cell_by_cell(relation) || take_intervals_in_order(relation, reading.corrector);
      if (is_taken) reading.understood.insert(relation.sentence);
      return is_taken;
    });
  }
  for (const std::size_t sentence : take_stock_promises(reading.corrector, facts)) {
    reading.understood.insert(sentence);
    reading.with_a_lost_promise.erase(sentence);
  }
  const Settled settled = with_habits(reading.corrector, reading.twins, facts, samples, reading.understood);
  if (settled.loose.can_be_drawn()) stated.form = stated.habitual = settled.loose;
  if (settled.habitual.can_be_drawn()) stated.habitual = settled.habitual;
  for (const Relation& relation : reading.left_over) reading.understood.erase(relation.sentence);
  for (const std::size_t sentence : reading.with_a_lost_promise) reading.understood.erase(sentence);
  stated.unread = unread_sentences(facts, reading.understood, stated.form.items());
}

}  // namespace

StatedForm corrected_by_statement(const guess::Form& guessed, const Specification& spec,
                                  const std::vector<std::string>& samples) {
  const Facts facts = facts_about_the_input(spec, samples);
  std::optional<Reading> best = spec.house.function ? std::nullopt : best_reading_of_a_text(facts, samples);
  if (!best) best = reading_of(guessed, facts, samples);
  if (!spec.house.function) {
    settle_open_lines(best->corrector, facts);
    settle_graphs(best->corrector, facts);
  }
  StatedForm stated{.has_unread_prose = !facts.is_in_a_known_language};
  settle(*best, facts, samples, stated);
  if (const auto names = stated_names_of(stated.form);
      !spec.house.function && stated.habitual.renamed(names).reads(samples))
    std::tie(stated.form, stated.habitual) = std::pair(stated.form.renamed(names), stated.habitual.renamed(names));
  const std::vector<guess::Item*> items = best->corrector.form.items();
  for (std::size_t place = 0; place < items.size(); ++place) {
    add_bounds(facts, best->corrector, *items[place], place, stated);
    const bool is_a_listed_size = items[place]->is_a_count && best->corrector.is_stated(items[place]->name + " words");
    stated.has_stated_bounds |= best->corrector.is_bounded(*items[place]) || is_a_listed_size;
    const guess::Item& settled = *stated.form.items()[place];
    if (!spec.house.function && has_no_count(settled, best->corrector)) stated.uncounted.push_back(settled.name);
    const bool is_a_flag = settled.range.low.number == "0" && settled.range.high.number == "1";
    if (!is_open(*items[place], best->corrector) || settled.range.high.number.empty() || is_a_flag) continue;
    stated.unbounded.push_back(settled.name);
    stated.lacks_a_bound |= place > 0 || !facts.outline.has_tests();
  }
  return stated;
}

}  // namespace rulefuzz::statement
