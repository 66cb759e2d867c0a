// friend = one of name: a word or a number that an earlier array, list or repeat gave. Its value is its place there.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Earlier final : public Construct {
 public:
  void run(Medium& medium) const override {
    const Scope::Entries entries = medium.scope.entries_of(source, {});
    const auto rounds = static_cast<std::size_t>(entries.last - entries.first);
    const bool is_array = source.repeats.empty() && rounds > 0;
    const std::size_t count = is_array ? entries.first->count : rounds;
    if (count == 0) medium.reject(name + " has nothing to be one of");
    const auto text_at = [&](std::size_t place) {
      const Entry entry = is_array ? Entry{entries.first->first + place} : entries.first[place];
      std::string text;
      for (std::size_t cell = entry.first; cell < entry.first + entry.count; ++cell) {
        const Choice& choice = medium.choices.tape.choices[cell];
        medium.fields[choice.label].write(choice.value, text);
      }
      return text;
    };
    const auto last = static_cast<Number>(count) - 1;
    if (medium.reader == nullptr) {
      medium.literal(text_at(static_cast<std::size_t>(medium.choices.integer(label, 0, last))), is_text);
    } else {
      auto& places = medium.places_of_words[{source.column, entries.first->time}];
      for (std::size_t place = places.empty() ? 0 : count; place < count; ++place)
        places.emplace(text_at(place), static_cast<Number>(place));
      const std::string word(medium.read_word(name));
      if (places.count(word) == 0) medium.reject(name + " must be one that came earlier, not " + quoted_word(word));
      medium.choices.record({places[word], 0, last, label});
    }
    medium.scope.note(column, {medium.choices.tape.choices.size() - 1});
  }

  std::string name;
  Name source;
  bool is_text = false;
  Label label = 0;
  std::size_t column = 0;
};

}  // namespace

Item parse_earlier(Parser& parser, LineParser& line, Block& block, const Heading& heading) {
  if (!line.sees("of", 1) || !line.accept("one")) return Item::none;
  line.expect("of");
  const Token& source = line.expect_name();
  const auto known = parser.glossary.names.find(source.text);
  const auto holds_several = [&](const Name& name) {
    const std::vector<Label>& labels = parser.origins[name.order].labels;
    if (labels.empty()) return false;
    const bool is_word = parser.field(labels.front()).role == Role::letter;
    return name.repeats.empty() ? name.dimensions == 1 : name.dimensions == (is_word ? 1U : 0U);
  };
  if (known == parser.glossary.names.end() || !holds_several(known->second))
    throw DescriptionError(source.at, "`one of` needs an earlier array, or a word or a number of a finished repeat");
  if (!heading.dimensions.empty())
    throw DescriptionError(heading.name.at, "for several of them, write `list n of x = one of " + source.text + "`");
  auto earlier = std::make_unique<Earlier>();
  earlier->name = heading.name.text;
  earlier->source = known->second;
  earlier->is_text = known->second.unit == kWordUnit ||
                     parser.field(parser.origins[known->second.order].labels.front()).role == Role::letter;
  earlier->label = parser.new_label({heading.name.text});
  earlier->column = parser.declare(heading.name, 0, 1, {&block});
  parser.add(block, heading.name.at, std::move(earlier));
  return Item::in_line;
}

}  // namespace rulefuzz::language
