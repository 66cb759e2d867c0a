#include "tools/inputs/guess/widen.hpp"

#include <cctype>

#include "generators/choices/draft.hpp"
#include "generators/choices/mutate.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/column.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

using choices::Input;

enum class Reply { accepts, refuses, not_asked };

// What the validator says to small cases that only the wider form allows.
Reply reply_to(const Form& wider, const Form& form, const Inquiry& inquiry) {
  constexpr std::uint64_t kMostDraws = 200;
  constexpr int kMostQuestions = 16;
  if (!wider.reads(inquiry.samples)) return Reply::refuses;
  const auto maker = wider.maker();
  const auto narrow = form.maker();
  int questions = 0;
  for (std::uint64_t seed = 0; seed < kMostDraws && questions < kMostQuestions; ++seed) {
    Rng rng(seed);
    const Input input =
        seed % 4 == 3 ? maker->make({.mix = choices::Mix{.seed = seed}})
                      : choices::mutate(maker->read_or_empty(rng.pick(inquiry.samples)), choices::Growth::same, rng);
    if (!input || narrow->read_or_empty(input.text())) continue;
    if (inquiry.is_legal(input)) return Reply::accepts;
    ++questions;
  }
  return questions > 0 ? Reply::refuses : Reply::not_asked;
}

void give_up_chance_regularities(Form& form, const Inquiry& inquiry) {
  for (const Regularity& regularity : form.regularities()) {
    // A tie may be allowed where the reverse order is not.
    Form with_ties = form;
    std::string& condition = with_ties.steps[regularity.step].condition;
    const bool is_strict = contains(condition, " < ");
    condition = replaced(condition, " < ", " <= ");
    if (is_strict && reply_to(with_ties, form, inquiry) == Reply::accepts) form = with_ties;
    if (Form looser = form.without(regularity); reply_to(looser, form, inquiry) != Reply::refuses) form = looser;
  }
}

// Where all of the samples' words have one length, it may equal a count by chance.
void give_up_chance_lengths(Form& form, const Inquiry& inquiry) {
  constexpr std::int64_t kLongestByChance = 20;
  for (std::size_t place = 0; place < form.items().size(); ++place) {
    const Item& item = *form.items()[place];
    if (item.kind != Item::Kind::word || item.range.high.expression.empty()) continue;
    Form untied = form;
    for (std::int64_t length = 1; length <= kLongestByChance; ++length) {
      untied.items()[place]->range = Range::between(length, length);
      if (reply_to(untied, form, inquiry) != Reply::accepts) continue;
      form = untied;
      break;
    }
  }
}

// Whether a sample stays legal with the item's last letter, or last word, put in.
bool takes_last_option(const Form& form, const Item& item, const Inquiry& inquiry) {
  constexpr std::uint64_t kPlaces = 3;
  const auto maker = form.maker();
  for (std::uint64_t seed = 0; maker && seed < kPlaces; ++seed) {
    const Input sample = maker->read_or_empty(inquiry.samples[seed % inquiry.samples.size()]);
    std::vector<std::size_t> places;
    for (std::size_t at = 0; sample && at < sample.tape().choices.size(); ++at) {
      if (maker->description.fields[sample.tape().choices[at].label].name == item.name) places.push_back(at);
    }
    if (places.empty()) continue;
    const std::size_t at = Rng(seed).pick(places);
    const std::vector<language::Option>& options = maker->description.fields[sample.tape().choices[at].label].options;
    const std::string last = item.kind == Item::Kind::word ? std::string{item.letters.back()} : item.words.back();
    choices::Draft draft(sample);
    draft[at] = std::ranges::find(options, last, &language::Option::text) - options.begin();
    if (const Input input = draft.make(choices::Mix{.seed = seed}); input && inquiry.is_legal(input)) return true;
  }
  return false;
}

// A class whose first and last new letters are taken is taken whole. Otherwise a class that is in use is asked about
// letter by letter.
void widen_alphabet(Form& form, Item& item, const Inquiry& inquiry) {
  const auto takes = [&](char letter) {
    item.letters += letter;
    const bool is_taken = takes_last_option(form, item, inquiry);
    item.letters.pop_back();
    return is_taken;
  };
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const std::string whole = letters_between(range[0], range[2]);
    std::string fresh = whole;
    const bool is_in_use = std::erase_if(fresh, [&](char letter) { return contains(item.letters, {&letter, 1}); }) > 0;
    if (fresh.empty()) continue;
    if (takes(fresh.back()) && takes(fresh.front()) && takes(fresh[fresh.size() / 2])) {
      std::erase_if(item.letters, [&](char letter) { return contains(whole, {&letter, 1}); });
      item.letters += whole;
    } else if (is_in_use) {
      std::erase_if(fresh, std::not_fn(takes));
      item.letters += fresh;
    }
  }
}

// The words that the samples happen to use may be any words, or some of those in the validator's source.
void widen_choice(Form& form, Item& item, const Inquiry& inquiry) {
  const Form narrow = form;  // NOLINT(performance-unnecessary-copy-initialization): `item` is a part of `form`.
  const Item choice = item;
  const Words words(choice.words.begin(), choice.words.end());
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  if (item.sizes.size() < 2) {
    item.kind = Item::Kind::word;
    item.range = Range::between(std::ssize(shortest), std::ssize(longest));
    item.letters = alphabet_of(words);
    if (!item.sizes.empty()) item.times = Range::exactly(std::exchange(item.sizes, {}).front());
    const bool are_letters = longest.size() == 1 && form.reads(inquiry.samples);
    if (are_letters || reply_to(form, narrow, inquiry) == Reply::accepts) return;
    item = choice;
  }
  for (const std::string& word : inquiry.hints.words) {
    if (std::ranges::count(item.words, word) > 0) continue;
    item.words.push_back(word);
    if (!takes_last_option(form, item, inquiry)) item.words.pop_back();
  }
}

}  // namespace

Form widened(Form form, const Inquiry& inquiry) {
  give_up_chance_regularities(form, inquiry);
  give_up_chance_lengths(form, inquiry);
  for (Item* item : form.items()) {
    if (item->kind == Item::Kind::choice) widen_choice(form, *item, inquiry);
    if (item->kind == Item::Kind::word) widen_alphabet(form, *item, inquiry);
  }
  widen_ranges(form, inquiry);
  return form;
}

}  // namespace rulefuzz::guess
