// What a construct runs against: it either writes a text from choices, or reads a text into choices.
#pragma once

#include <map>
#include "generators/language/json_syntax.hpp"
#include "generators/language/line_parser.hpp"
#include "generators/language/scope.hpp"

namespace rulefuzz::language {

/// What an array or a word must be, beyond its range.
struct Order {
  bool is_distinct = false;
  bool is_sorted = false;
  bool is_permutation = false;
};

/// What holds of the newest item, and must still hold once a later condition is met by changing its cells.
struct Upheld {
  bool is_distinct = false;
  std::set<std::size_t> pinned = {};               // Places on the tape.
  std::map<Wide, bool> counted = {};               // Values, and whether their count is capped.
  std::vector<const Expression*> conditions = {};  // Where it is a single value.
};

class Medium {
 public:
  struct Mark {
    std::size_t choices;
    std::size_t lists;
    std::size_t text;
    std::size_t values;
    std::size_t time;
    JsonSyntax::State json;
  };

  /// Without a reader it writes.
  Medium(const std::vector<Field>& all_fields, std::size_t columns, choices::Choices& source, TextReader* from)
      : fields(all_fields), choices(source), scope(all_fields, source.tape, columns), reader(from) {}

  /// Whether constructs may change choices to keep their rules. If they change what is written, they set `is_mended`.
  [[nodiscard]] bool may_mend() const { return reader == nullptr && !choices.script().is_exact; }
  /// Whether it has more values than the script allows.
  [[nodiscard]] bool is_full() const { return values_ > choices.script().most_values; }

  Number value(Label label, Number low, Number high, std::optional<Number> wish = {});
  void values(Label label, std::size_t count, Number low, Number high, Order order);
  /// A word of the label's alphabet. With a `length_label`, its length is a choice too. Returns the length.
  std::size_t word(Label label, Number shortest, Number longest, std::optional<Label> length_label, Order order);
  /// `is_text` makes it a string among a function's arguments.
  void literal(const std::string& word, bool is_text);
  void end_line();

  /// These two are for reading.
  std::string_view read_word(const std::string& what);
  [[nodiscard]] bool at_line_end() const { return json ? json->is_at_a_close() : reader->at_line_end(); }

  /// For a construct that writes an array's values in an order of its own: draws them, or checks those that it has
  /// read.
  void draw_in_order(Label label, std::size_t count, Number low, Number high, Order order);
  void check_order(Label label, std::size_t count, Order order);
  void write_value(Label label, Number choice);

  /// These refuse where the expression has no value, or no fitting one. `what` names the item.
  Number number(const Expression& expression, const std::string& what);
  std::size_t size(const Expression& expression, const std::string& what);
  std::pair<Number, Number> bounds(const Range& range, const std::string& what);
  /// Counts rounds and rows, which may be many though they hold nothing.
  void spend(std::size_t steps);
  [[noreturn]] void reject(const std::string& why) const;

  [[nodiscard]] Mark mark() const;
  void rewind(const Mark& mark);
  /// Reads with `read`, and keeps that only if it succeeds and `keeps` says so. Returns how far it came, and whether it
  /// succeeded.
  std::pair<std::size_t, bool> try_reading(const std::function<void()>& read, const std::function<bool()>& keeps);

  const std::vector<Field>& fields;
  choices::Choices& choices;
  Scope scope;
  TextReader* reader;
  std::string text;
  std::optional<JsonSyntax> json;  // Where the text is a function's arguments.
  bool is_mended = false;
  std::size_t redraws = 0;     // Of rounds.
  std::size_t collisions = 0;  // Of rounds that must be distinct, and cannot take a free value.
  Upheld upheld;
  /// For reading `one of`, by the column and the time of the first value that it may be.
  std::map<std::pair<std::size_t, std::size_t>, std::map<std::string, Number>> places_of_words;

 private:
  void count_values(std::size_t count);
  void start_word();
  void write_word(std::string_view word, bool is_text);
  Number read_value(const Field& field, Number low, Number high);

  std::size_t values_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace rulefuzz::language
