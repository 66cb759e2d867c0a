#include "tools/inputs/statement/reading/mentions.hpp"

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

bool is_used_as_a_count(const std::vector<Word>& words, std::size_t at) {
  return starts_with_any(words, at + 1, "개 줄 명 line integer space distinct") || sees_a_plural(words, at + 1) ||
         sees(words, at - 1, "개수 길이 length") ||
         (at > 1 && words[at - 1].is("수") && words[at - 2].text.ends_with("의")) ||
         (sees(words, at + 2, "the") && sees(words, at + 3, "number"));
}

// In "the length N of the sequence S", S is named though its values do not come there. Korean even has it first.
bool is_an_owner(const std::vector<Word>& words, const TermReader& terms, std::size_t at) {
  const std::size_t of = at - (sees(words, at - 1, "array string sequence permutation") ? 2 : 1);
  if (sees(words, of, "of the") && (sees(words, of - 1, "length size") || sees(words, of - 2, "length size")))
    return true;
  if (sees(words, at - 1, "수 개수 크기 길이")) return false;
  while (sees(words, at + 1, ", 와 과")) {
    // Each of several may have the noun, as in "점 P와 점 Q".
    const std::size_t next = at + (at > 0 && sees(words, at + 2, words[at - 1].text) ? 3 : 2);
    if (!terms.is_a_variable(next) || words[next].text.size() > 1) break;
    at = next;
  }
  constexpr std::size_t kReach = 9;
  if (!sees(words, at + 1, "의 배열의 수열의")) return false;
  for (std::size_t next = at + 2; next < at + kReach && !starts_with_any(words, next, "주어 줄"); ++next) {
    if (terms.is_a_variable(next) || sees(words, next, "길이를 크기를")) return !sees(words, next - 1, "<= < >= >");
  }
  return false;
}

// As in "three integers i, j and w", and not "the i-th" or "cell (i, j)".
bool is_listed(const std::vector<Word>& words, const TermReader& terms, std::size_t at) {
  if (sees(words, at - 1, "( <= < + - [") || sees(words, at + 1, ") <= < + - = ]") ||
      starts_with_any(words, at + 1, "번"))
    return false;
  if (sees(words, at - 1, ",") && sees(words, at - 2, "i") && sees(words, at - 3, "(")) return false;
  if (sees(words, at - 1, "integer") || (sees(words, at - 1, "and") && sees(words, at + 1, "("))) return true;
  // As in "번호 i, 무게 w" and "i (1 ≤ i ≤ 6)".
  const bool follows_a_noun = at > 0 && words[at - 1].kind == Word::Kind::korean && !words[at - 1].text.ends_with("는");
  if ((sees(words, at + 1, ",") && follows_a_noun) ||
      (sees(words, at + 1, "(") && sees(words, at + 4, words[at].text) && sees(words, at - 1, ",")))
    return true;
  return terms.is_a_variable(at + 1) || (sees(words, at - 1, "i") && !words[at].is_joined) ||
         (sees(words, at + 1, ", and 와") && terms.is_a_variable(at + 2) && !sees(words, at + 3, "+ -")) ||
         (sees(words, at - 1, ", and 와") && terms.is_a_variable(at - 2)) ||
         (sees(words, at + 1, "가") && starts_with_any(words, at + 2, "주어"));
}

// As in "1m" and "L모양".
bool is_a_part_of_a_word(const std::vector<Word>& words, std::size_t at) {
  const bool is_before_korean =
      at + 1 < words.size() && words[at + 1].kind == Word::Kind::korean && words[at + 1].is_joined;
  return (words[at].is_joined && at > 0 && words[at - 1].kind == Word::Kind::number) ||
         (is_before_korean && !starts_with_any(words, at + 1, kParticlesOfAName));
}

std::set<std::string> names_in_relations(const Facts& facts) {
  std::set<std::string> names;
  for (const Relation& relation : facts.relations) {
    for (const Term* term : {&relation.left, &relation.right}) {
      for (const std::string& subject : term->subjects) {
        // As in "Mina works for at most 8 hours".
        const bool is_a_person = facts.sentences[relation.sentence].section == Section::story && subject.size() > 2 &&
                                 std::isupper(subject[0] & 0x7F) != 0 && std::islower(subject[2] & 0x7F) != 0;
        if (!is_a_person) names.insert(name_in(subject));
      }
    }
  }
  return names;
}

std::set<std::string> names_after_integer(const Facts& facts) {
  std::set<std::string> names;
  for (const Sentence& sentence : facts.sentences) {
    for (std::size_t at = 1; at < sentence.words.size(); ++at) {
      if (sentence.words[at - 1].is("integer integers 정수 자연수 개수")) names.insert(sentence.words[at].text);
    }
  }
  return names;
}

// By the nouns that stand for it, or else by where it stands.
std::optional<std::size_t> clause_of_unnamed(const Mention& mention, const Outline& outline) {
  constexpr std::size_t kStem = 6;  // Two syllables.
  std::optional<std::size_t> best = mention.is_in_the_input ? outline.clause_at(mention.place) : std::nullopt;
  const auto nouns_in = [&](std::size_t clause) {
    return std::ranges::count_if(mention.nouns, [&](const std::string& noun) {
      return (noun.size() >= kStem || is_a_letter(noun.front())) && !has_any(noun, "주어/입력/정수/모든/수는/수의") &&
             contains(outline.clauses[clause].text, noun.substr(0, kStem));
    });
  };
  if (best && mention.place < outline.clauses[*best].end_of_text) return best;
  // The same two words, but for the last one's particle.
  constexpr std::size_t kParticle = 3;
  const std::string phrase =
      mention.nouns.size() < 2
          ? ""
          : mention.nouns[1] + " " + mention.nouns[0].substr(0, mention.nouns[0].size() - kParticle);
  const auto has_it = [&](const Clause& clause) { return !phrase.empty() && contains(clause.text, phrase); };
  if (std::ranges::count_if(outline.clauses, has_it) == 1)
    return static_cast<std::size_t>(std::ranges::find_if(outline.clauses, has_it) - outline.clauses.begin());
  for (std::size_t clause = outline.clauses.size(); clause-- > 0;) {
    if (nouns_in(clause) > (best ? nouns_in(*best) : 0)) best = clause;
  }
  return best;
}

// One for each name, at its first place in the input's section.
void add_first_mentions(Facts& facts) {
  std::size_t place = 0;
  for (const Sentence& sentence : facts.sentences) {
    for (std::size_t at = 0; at < sentence.words.size(); ++at, ++place) {
      const Word& word = sentence.words[at];
      if (!word.is_a_name) continue;
      auto known = std::ranges::find(facts.mentions, word.text, &Mention::name);
      if (known == facts.mentions.end()) known = facts.mentions.insert(known, {word.text, place});
      if (sentence.section == Section::input && !std::exchange(known->is_in_the_input, true)) {
        known->place = place;
        known->clause = facts.outline.clause_at(place);
        known->is_only_a_length = sees(sentence.words, at - 1, "length") && sees(sentence.words, at - 3, "string");
      }
      known->is_indexed = known->is_indexed || word.is_indexed;
      known->is_a_count = known->is_a_count || (!word.is_indexed && is_used_as_a_count(sentence.words, at));
      known->is_a_text = known->is_a_text || sees(sentence.words, at - 1, "문자열 단어 string word");
    }
  }
}

// "The size of M" may be M itself, but not where digits or strings are spoken of.
void note_texts(Facts& facts) {
  for (const Relation& relation : facts.relations) {
    if (!relation.left.is_a_subject() || !speaks_of_a_text(facts.sentences[relation.sentence].text)) continue;
    for (Mention& mention : facts.mentions)
      mention.is_a_text = mention.is_a_text || relation.left.subjects.front() == mention.name + ".length";
  }
}

void move_to_where_they_are_given(Facts& facts) {
  for (std::size_t index = 0; index < facts.outline.clauses.size(); ++index) {
    const Clause& clause = facts.outline.clauses[index];
    for (std::size_t rank = 0; rank < clause.given.size(); ++rank) {
      auto mention = std::ranges::find(facts.mentions, clause.given[rank].name, &Mention::name);
      if (mention->rank) mention = facts.mentions.insert(facts.mentions.end(), Mention(*mention));
      std::tie(mention->place, mention->clause, mention->rank) = std::tuple(clause.given[rank].place, index, rank);
      mention->is_indexed = mention->is_indexed && !clause.given[rank].is_numbered;
      mention->is_a_count = mention->is_a_count || (clause.counts_tests && rank == 0);
    }
  }
}

}  // namespace

void mark_names(Facts& facts, const std::set<std::string>& known, const std::set<std::string>& indices,
                const std::vector<std::string>& samples) {
  const std::set<std::string> bounded = names_in_relations(facts);
  const std::set<std::string> introduced = names_after_integer(facts);
  const auto is_a_value = [&](const Word& word) {
    return std::ranges::any_of(samples, [&](const std::string& sample) { return contains(sample, word.text); });
  };
  for (Sentence& sentence : facts.sentences) {
    const TermReader terms(sentence.words, known);
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
      Word& word = sentence.words[at];
      if (word.kind != Word::Kind::latin || (!known.contains(word.text) && word.is(kSmallWords)) ||
          facts.names_of_sums.contains(word.text))
        continue;
      const bool is_sure = word.is_indexed || known.contains(word.text) || bounded.contains(word.text);
      const bool is_a_part = is_a_part_of_a_word(sentence.words, at);
      const bool is_a_symbol =
          word.text.size() == 1 || (word.text.size() <= 3 && std::isdigit(word.text.back() & 0xFF) != 0);
      // As the Polish "w" and "i" are.
      const bool may_be_a_word = !facts.is_in_a_known_language && at + 1 < sentence.words.size() &&
                                 sentence.words[at + 1].kind == Word::Kind::latin &&
                                 sentence.words[at + 1].text.size() > 2;
      const bool is_a_name = terms.is_a_variable(at)
                                 ? is_sure || (is_a_symbol && !is_a_part && !may_be_a_word &&
                                               (!is_a_value(word) || introduced.contains(word.text)))
                                 : is_sure && word.text.size() > 1;
      const bool is_an_index = word.is("i j") && !word.is_indexed && !is_listed(sentence.words, terms, at) &&
                               (indices.contains(word.text) || has_any(sentence.text, "번/-th"));
      word.is_a_name = is_a_name && !is_an_index && !starts_with_any(sentence.words, at + 1, "번째") &&
                       !is_an_owner(sentence.words, terms, at);
    }
  }
}

void add_mentions(Facts& facts) {
  for (Mention& unnamed : facts.mentions) {
    unnamed.clause = clause_of_unnamed(unnamed, facts.outline);
    const std::string text = unnamed.clause ? lower_case(facts.outline.clauses[*unnamed.clause].text) : "";
    unnamed.is_a_text = unnamed.is_a_text || speaks_of_a_text(text);
    unnamed.is_of_any_line = unnamed.is_of_any_line || has_any(text, kSignsOfTwoLines);
  }
  add_first_mentions(facts);
  note_texts(facts);
  move_to_where_they_are_given(facts);
  std::ranges::stable_sort(facts.mentions, {}, &Mention::place);
}

}  // namespace rulefuzz::statement
