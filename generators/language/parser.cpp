#include "generators/language/parser.hpp"

#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

constexpr std::size_t kMaxConstructs = 1000;
constexpr int kMaxDepth = 20;

class LineEnd final : public Construct {
  void run(Medium& medium) const override { medium.end_line(); }
};

// Whether more of this operand never makes less of the whole.
bool grows_with(const Expression& expression, std::size_t operand) {
  const Expression& other = expression.operands[expression.operands.size() - 1 - operand];
  switch (expression.op) {
    case Op::multiply: return other.op != Op::constant || other.number >= 0;
    case Op::add:
    case Op::power:
    case Op::smaller:
    case Op::larger:
    case Op::sum:
    case Op::minimum:
    case Op::maximum: return true;
    case Op::subtract:
    case Op::divide: return operand == 0;
    default: return false;
  }
}

}  // namespace

Parser::Parser(std::vector<SourceLine> lines, const Calling* calling) : lines_(std::move(lines)) {
  if (calling != nullptr) arguments.emplace(*calling);
  std::set<std::string> words;
  for (const SourceLine& line : lines_) {
    for (const Token& token : line.tokens) {
      if (token.is_quoted() && words.size() + 1 < kWordUnit) words.insert(token.text);
    }
  }
  glossary.words.assign(words.begin(), words.end());
}

Description Parser::parse(Position start) {
  while (next_ < lines_.size()) {
    LineParser line(lines_[next_++], glossary);
    parse_statement(line, description_.block);
  }
  if (description_.block.constructs.empty()) throw DescriptionError(start, "the description names no value");
  if (arguments) description_.can_be_read = arguments->finish(start);
  return std::move(description_);
}

void Parser::place(Block& block, std::size_t index, Position at, std::unique_ptr<Construct> construct) {
  if (++constructs_ > kMaxConstructs)
    throw DescriptionError(at, "a description may have 1,000 items, lines and conditions at most");
  construct->at = at;
  construct->names_so_far = origins.size();
  block.constructs.insert(block.constructs.begin() + static_cast<std::ptrdiff_t>(index), std::move(construct));
}

void Parser::add_condition(Block& block, const Expression& condition, Position at,
                           std::unique_ptr<Construct> construct) {
  const Name* latest = condition.latest_name();
  const auto& all = block.constructs;
  std::size_t index = 0;
  while (latest != nullptr && index < all.size() &&
         (all[index]->turn() > 0 || all[index]->names_so_far <= latest->order))
    ++index;
  index = latest != nullptr ? std::min(index + 1, all.size()) : 0;
  while (index < all.size() && all[index]->turn() > 0 && all[index]->turn() <= construct->turn()) ++index;
  place(block, index, at, std::move(construct));
}

Label Parser::new_label(Field field) {
  description_.fields.push_back(std::move(field));
  return static_cast<Label>(description_.fields.size() - 1);
}

std::size_t Parser::declare(const Token& name, std::size_t dimensions, Wide unit, Origin origin) {
  const auto known = glossary.names.find(name.text);
  if (known != glossary.names.end() && known->second.repeats.empty())
    throw DescriptionError(name.at, quoted_word(name.text) + " is described twice");
  Name meaning{description_.columns, origins.size(), dimensions, unit};
  // Branches that use one name fill one column, so that a sum takes them all.
  for (const Glossary* earlier : siblings_) {
    const auto twin = earlier->names.find(name.text);
    if (twin != earlier->names.end() && twin->second.dimensions == dimensions && twin->second.unit == unit)
      meaning.column = twin->second.column;
  }
  if (meaning.column == description_.columns) new_column();
  origins.push_back(std::move(origin));
  return (glossary.names[name.text] = meaning).column;
}

void Parser::note_structure(const Expression& expression, Role role) {
  if (expression.op == Op::length) return;  // Lengths are sizes already.
  for (std::size_t i = 0; i < expression.operands.size(); ++i)
    note_structure(expression.operands[i], grows_with(expression, i) ? role : Role::kind);
  if (!expression.is_name() || !noted_.emplace(expression.name.order, role).second) return;
  const Origin& origin = origins[expression.name.order];
  for (const Label label : origin.labels) {
    Role& own = description_.fields[label].role;
    if (own == (role == Role::size ? Role::kind : Role::size)) description_.can_be_enumerated = false;
    if (own != Role::size) own = role;
  }
  for (const Expression& bound : origin.bounds_from_below) note_structure(bound, role);
}

std::optional<Heading::Dimension> Parser::numbered(LineParser& line, Block& block) {
  if (line.peek().kind != Token::Kind::name || !line.sees("in", 1)) return std::nullopt;
  const Token& name = line.take();
  line.expect("in");
  const Expression first = line.whole_number();
  line.expect("..");
  const Expression span = operation(Op::subtract, name.at, {line.whole_number(), first});
  const Expression count =
      operation(Op::larger, name.at, {operation(Op::add, name.at, {span, constant(1, name.at)}), constant(0, name.at)});
  return Heading::Dimension{count, std::nullopt, declare(name, 0, 1, {&block}), first};
}

Heading Parser::parse_heading(LineParser& line, Block& block) {
  Heading heading{line.expect_name()};
  while (line.accept("[")) {
    if (heading.dimensions.size() == 2)
      throw DescriptionError(heading.name.at, "an array has two sizes at most; for more, use repeat");
    const std::optional<Heading::Dimension> with_index = numbered(line, block);
    heading.dimensions.push_back(with_index ? *with_index : Heading::Dimension{line.whole_number()});
    if (!with_index && line.accept("..")) heading.dimensions.back().longest = line.whole_number();
    note_structure(heading.dimensions.back().size);
    line.expect("]");
  }
  line.expect("=");
  for (bool more = true; more;) {
    const bool is_distinct = line.accept_keyword("distinct");
    const bool is_sorted = line.accept_keyword("sorted");
    heading.order = {heading.order.is_distinct || is_distinct, heading.order.is_sorted || is_sorted};
    more = is_distinct || is_sorted;
    if (more && heading.dimensions.size() != 1)
      throw DescriptionError(heading.name.at, "distinct and sorted describe an array, such as a[n]");
  }
  return heading;
}

bool Parser::parse_item(LineParser& line, Block& block) {
  const std::map<std::string, Name> before = glossary.names;
  const std::size_t names_before = origins.size();
  const Heading heading = parse_heading(line, block);
  const std::vector<Heading::Dimension>& sizes = heading.dimensions;
  begin_item(heading.name.text);
  for (std::size_t dimension = 0; dimension < sizes.size(); ++dimension) {
    if (!sizes[dimension].longest) note_size(sizes[dimension].size, dimension);
  }
  Item item = Item::none;
  for (ParseItem* parse : kItems) item = item == Item::none ? parse(*this, line, block, heading) : item;
  // A cell's own number is known only within its item.
  const Name declared = glossary.names.at(heading.name.text);
  glossary.names = before;
  glossary.names[heading.name.text] = declared;
  const bool is_one_value = item == Item::word || (item == Item::in_line && sizes.empty());
  using Brackets = Arguments::Brackets;
  end_item(block,
           is_one_value         ? Brackets::none
           : item == Item::rows ? Brackets::rows
                                : Brackets::flat,
           names_before, is_one_value ? std::optional(declared.column) : std::nullopt);
  return item == Item::rows || item == Item::lines_of_words;
}

bool Parser::begin_item(const std::string& name) { return arguments && repeat_depth == 0 && arguments->begin(name); }

void Parser::note_size(const Expression& size, std::size_t dimension) {
  if (arguments) arguments->note_size(size, static_cast<std::size_t>(repeat_depth) + dimension);
}

void Parser::end_item(Block& block, Arguments::Brackets brackets, std::size_t names_before,
                      std::optional<std::size_t> column) {
  if (arguments) arguments->enclose(block, brackets, names_before, repeat_depth == 0, column);
}

void Parser::parse_statement(LineParser& line, Block& block) {
  for (ParseStatement* parse : kStatements) {
    if (parse(*this, line, block)) return;
  }
  const Position at = line.peek().at;
  std::size_t items = 0;
  bool has_rows = false;
  do {
    ++items;
    ++items_so_far;
    if (!parse_literal(*this, line, block) && !parse_list(*this, line, block, items == 1))
      has_rows = parse_item(line, block) || has_rows;
  } while (line.accept(","));
  if (!line.at_end()) line.fail("a comma or the end of the line");
  if (has_rows && items > 1 && !arguments) throw DescriptionError(at, "a grid or a graph needs a line of its own");
  if (!has_rows) add(block, at, std::make_unique<LineEnd>());
}

void Parser::parse_body(LineParser& line, Block& body) {
  if (++depth_ > kMaxDepth) throw DescriptionError(line.peek().at, "blocks may be nested 20 deep at most");
  if (!line.at_end()) {
    parse_statement(line, body);
  } else {
    while (next_ < lines_.size() && lines_[next_].indent > line.source.indent) {
      LineParser inner(lines_[next_++], glossary);
      parse_statement(inner, body);
    }
  }
  if (body.constructs.empty())
    throw DescriptionError(line.source.tokens[0].at, "nothing follows this colon; indent the lines that it holds");
  --depth_;
}

std::optional<LineParser> Parser::continuation(const LineParser& line, std::string_view word) {
  if (next_ == lines_.size() || lines_[next_].indent != line.source.indent) return std::nullopt;
  LineParser next(lines_[next_], glossary);
  if (!next.accept(word) || !next.accept(":")) return std::nullopt;
  ++next_;
  return next;
}

void Parser::parse_branch(LineParser& line, Block& body, Glossary& hidden) {
  const std::map<std::string, Name> outer = glossary.names;
  const std::size_t first = origins.size();
  siblings_.push_back(&hidden);
  parse_body(line, body);
  siblings_.pop_back();
  for (const auto& [text, name] : glossary.names) {
    if (name.order >= first) hidden.names[text] = name;
  }
  glossary.names = outer;
}

void Parser::finish(std::size_t column, std::size_t first, const Glossary& hidden) {
  for (const auto& [text, name] : hidden.names) glossary.names[text] = name;
  for (auto& [text, name] : glossary.names) {
    if (name.order >= first) name.repeats.insert(name.repeats.begin(), column);
  }
}

Description parse_description(std::string_view text, Position start, const Calling* calling) {
  return Parser(split_lines(text, start), calling).parse(start);
}

}  // namespace rulefuzz::language
