// What the constructs share as they parse: the lines, the names, and the labels.
#pragma once

#include "generators/language/arguments.hpp"
#include "generators/language/description.hpp"

namespace rulefuzz::language {

/// What a repeat keeps to as it draws, so that conditions on all its rounds are met without trying.
struct RoundRules {
  struct Cap {
    Expression cost;
    Expression limit;
    std::vector<Label> labels;
  };
  std::vector<Cap> caps;
  std::vector<Expression> distinct;
  std::optional<Expression> sorted;
};

/// The start of an item: `name`, `name[n]`, `name[1..9]` or `name[i in 2..n]`, up to its `=`.
struct Heading {
  struct Dimension {
    Expression size;
    std::optional<Expression> longest = {};  // With it, the size is only the shortest length.
    std::optional<std::size_t> index = {};   // The column of a cell's own number.
    Expression first_index = {};
  };
  Token name;
  std::vector<Dimension> dimensions = {};
  Order order = {};
};

class Parser {
 public:
  /// What the parser knows of each name, by its order.
  struct Origin {
    Block* block;
    std::vector<Label> labels;
    std::vector<Expression> bounds_from_below;
  };

  Parser(std::vector<SourceLine> lines, const Calling* calling);
  Description parse(Position start);

  template <class Made>
  Made& add(Block& block, Position at, std::unique_ptr<Made> construct) {
    Made& made = *construct;
    place(block, block.constructs.size(), at, std::move(construct));
    return made;
  }
  /// Puts a condition just after the last name that it mentions, before large arrays are made for nothing.
  void add_condition(Block& block, const Expression& condition, Position at, std::unique_ptr<Construct> construct);

  Label new_label(Field field);
  [[nodiscard]] const Field& field(Label label) const { return description_.fields[label]; }
  [[nodiscard]] Field& field(Label label) { return description_.fields[label]; }
  [[nodiscard]] bool is_outermost(const Block& block) const { return &block == &description_.block; }
  std::size_t new_column() { return description_.columns++; }
  /// Returns the name's column.
  std::size_t declare(const Token& name, std::size_t dimensions, Wide unit, Origin origin);
  /// The names in the expression decide how much follows, or with `Role::kind` what does.
  void note_structure(const Expression& expression, Role role = Role::size);
  /// `i in low..high`, if that follows. The index is declared, and the result has the count.
  std::optional<Heading::Dimension> numbered(LineParser& line, Block& block);

  /// `name = ...`. Returns whether it has rows.
  bool parse_item(LineParser& line, Block& block);

  /// These three matter only for a function's arguments. The first returns whether the item is one.
  bool begin_item(const std::string& name);
  void note_size(const Expression& size, std::size_t dimension);
  void end_item(Block& block, Arguments::Brackets brackets, std::size_t names_before,
                std::optional<std::size_t> column = {});
  /// The rest of the line after a colon, or else the indented lines below.
  void parse_body(LineParser& line, Block& body);
  /// The next line, if it is as far in as `line` and starts with this word and a colon, which are taken.
  std::optional<LineParser> continuation(const LineParser& line, std::string_view word);
  /// The same as parse_body(), for one of several. Its names are hidden from the others until finish().
  void parse_branch(LineParser& line, Block& body, Glossary& hidden);
  /// Ends a repeat or the branches that began when the next name had the order `first`.
  void finish(std::size_t column, std::size_t first, const Glossary& hidden = {});
  [[nodiscard]] const SourceLine* next_line() const { return next_ < lines_.size() ? &lines_[next_] : nullptr; }

  Glossary glossary;
  std::vector<Origin> origins;
  std::map<std::size_t, std::pair<Block*, RoundRules*>> repeats;  // The block that holds each, by its column.
  int repeat_depth = 0;
  std::optional<Arguments> arguments;
  std::size_t items_so_far = 0;  // An `either` counts for several, as its lines may have any number.

 private:
  void place(Block& block, std::size_t index, Position at, std::unique_ptr<Construct> construct);
  void parse_statement(LineParser& line, Block& block);
  Heading parse_heading(LineParser& line, Block& block);

  std::vector<SourceLine> lines_;
  std::size_t next_ = 0;
  std::size_t constructs_ = 0;
  int depth_ = 0;
  std::vector<const Glossary*> siblings_;  // The names of the earlier branches round the line at hand.
  std::set<std::pair<std::size_t, Role>> noted_;
  Description description_;
};

}  // namespace rulefuzz::language
