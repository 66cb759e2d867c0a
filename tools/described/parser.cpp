// Parses the lines of a description into items.
#include <algorithm>

#include "rulefuzz/described/expression_parser.hpp"

namespace rulefuzz::described {
namespace {

constexpr const char* kManyValues = "a name from inside a repeat has many values here; use sum(), min() or max()";

void add_choice(Item& item, Number choice) {
  if (std::find(item.choices.begin(), item.choices.end(), choice) == item.choices.end()) item.choices.push_back(choice);
}

// "a-z" is a range; any other dash is a letter of the alphabet.
void parse_alphabet(const Token& token, Item& item) {
  const std::string& text = token.text;
  const auto class_of = [](char c) {
    return c >= 'a' && c <= 'z' ? 1 : c >= 'A' && c <= 'Z' ? 2 : c >= '0' && c <= '9' ? 3 : 0;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] <= ' ' || text[i] > '~')
      throw DescriptionError(token.at, "an alphabet holds visible ASCII characters, and no spaces");
    const bool is_range = i + 2 < text.size() && text[i + 1] == '-' && class_of(text[i]) != 0 &&
                          class_of(text[i]) == class_of(text[i + 2]) && text[i] < text[i + 2];
    for (char c = text[i]; c <= text[is_range ? i + 2 : i]; ++c) add_choice(item, c);
    i += is_range ? 2 : 0;
  }
  if (item.choices.empty()) throw DescriptionError(token.at, "this alphabet is empty");
  item.kind = Item::Kind::letters;
}

void parse_set(LineParser& line, Item& item) {
  const auto is_word = [&] { return line.peek().kind == Token::Kind::text || line.peek().kind == Token::Kind::letter; };
  const bool of_words = is_word();
  do {
    if (of_words) {
      if (!is_word() || line.peek().text.empty() ||
          line.peek().text.find_first_of(" \t\r\v\f\x1A") != std::string::npos ||
          std::any_of(line.peek().text.begin(), line.peek().text.end(), [](char c) { return (c & 0x80) != 0; })) {
        line.fail("a quoted ASCII word");
      }
      const std::string& word = line.take().text;
      if (std::find(item.words.begin(), item.words.end(), word) == item.words.end()) item.words.push_back(word);
      add_choice(item, static_cast<Number>(item.words.size()) - 1);
    } else {
      const Expression member = line.arithmetic();
      if (member.kind != Expression::Kind::number) throw DescriptionError(member.at, "a set holds constants only");
      add_choice(item, member.number);
    }
  } while (line.accept(","));
  line.expect("}");
  std::sort(item.choices.begin(), item.choices.end());
}

Range parse_range(LineParser& line) {
  Range range;
  range.low = line.arithmetic();
  range.high = line.accept("..") ? line.arithmetic() : range.low;
  if (range.low.kind == Expression::Kind::number && range.high.kind == Expression::Kind::number &&
      range.low.number > range.high.number) {
    throw DescriptionError(range.low.at, "this range is empty");
  }
  return range;
}

// `count` values from 1, or from where the line says.
Range parse_numbering(LineParser& line, const Expression& count) {
  const Expression first = line.accept("from") ? line.arithmetic() : constant(1, count.at);
  return {first, operation("+", count.at, {count, operation("-", count.at, {first, constant(1, count.at)})})};
}

void parse_edges(LineParser& line, Item& item) {
  item.kind = Item::Kind::edges;
  line.expect("(");
  const Expression count = line.arithmetic();
  line.expect(")");
  item.vertices = parse_numbering(line, count);
  if (line.accept("weights")) item.range = parse_range(line);
  if (item.tree) {
    item.connected = item.simple = true;
    item.sizes = {operation("-", count.at, {count, constant(1, count.at)})};
  }
  if (item.sizes.size() != 1)
    throw DescriptionError(item.at, "a graph needs its count of edges, as in edges[m] = graph(n)");
}

void parse_domain(LineParser& line, const Names& names, Item& item) {
  // These words are not reserved: a name of the user's own wins.
  const auto keyword = [&](const char* word) { return names.count(word) == 0 && line.accept(word); };
  const auto flag = [&](const char* word, bool& set) { return keyword(word) && (set = true); };
  while (flag("distinct", item.distinct) || flag("sorted", item.sorted) || flag("simple", item.simple) ||
         flag("connected", item.connected) || flag("directed", item.directed)) {
  }
  if (flag("tree", item.tree) || keyword("graph")) {
    parse_edges(line, item);
  } else if (flag("permutation", item.permutation)) {
    item.distinct = true;
    if (item.sizes.size() == 1) item.range = parse_numbering(line, item.sizes[0]);
  } else if (line.accept("{")) {
    parse_set(line, item);
  } else if (line.peek().kind == Token::Kind::text) {
    parse_alphabet(line.take(), item);
  } else {
    item.range = parse_range(line);
  }
  const bool is_graph = item.kind == Item::Kind::edges;
  if ((item.distinct || item.sorted) && (item.sizes.size() != 1 || is_graph)) {
    throw DescriptionError(item.at, "distinct, sorted and permutation describe an array, such as a[n]");
  }
  if ((item.simple || item.connected || item.directed) && !is_graph)
    throw DescriptionError(item.at, "simple, connected and directed describe a graph");
  if (item.longest && (item.kind != Item::Kind::letters || item.sizes.size() != 1)) {
    throw DescriptionError(item.at,
                           "only a word has a range of lengths, as in s[1..100] = \"a-z\"; for several, use repeat");
  }
}

Item* item_with_id(std::vector<Item>& items, std::size_t id) {
  for (Item& item : items) {
    if (item.id == id) return &item;
    if (Item* inner = item_with_id(item.body, id)) return inner;
  }
  return nullptr;
}

void mark_sizes(const Expression& size, std::vector<Item>& all) {
  if (size.is_plain_name()) item_with_id(all, size.item)->is_size = true;
  for (const Expression& operand : size.operands) mark_sizes(operand, all);
}

void mark_sizes(const std::vector<Item>& items, std::vector<Item>& all) {
  for (const Item& item : items) {
    for (const Expression& size : item.sizes) mark_sizes(size, all);
    mark_sizes(item.vertices.high, all);
    mark_sizes(item.body, all);
  }
}

class Parser {
 public:
  explicit Parser(std::vector<SourceLine> lines) : lines_(std::move(lines)) {}

  Description parse(Position start) {
    Description description;
    Names names;
    while (next_ < lines_.size()) parse_line(description.items, names, 0);
    if (names.empty()) throw DescriptionError(start, "the description names no value");
    mark_sizes(description.items, description.items);
    description.id_count = ids_;
    return description;
  }

 private:
  Item new_item(Item::Kind kind, Position at) {
    if (ids_ >= kMaxItems) throw DescriptionError(at, "a description may have 200 items at most");
    Item item;
    item.kind = kind;
    item.at = at;
    item.id = ids_++;
    return item;
  }

  void parse_line(std::vector<Item>& items, Names& names, int depth) {
    const SourceLine& source = lines_[next_++];
    LineParser line(source, names);
    if (line.accept("require")) {
      parse_require(source, items, names);
    } else {
      parse_rest(source, line, items, names, depth);
    }
  }

  // `names` is the map that `line` looks names up in.
  void parse_rest(const SourceLine& source, LineParser& line, std::vector<Item>& items, Names& names, int depth) {
    const Position at = line.peek().at;
    if (line.accept("repeat")) {
      items.push_back(parse_repeat(source, line, names, depth + 1, at));
      return;
    }
    const std::size_t first = items.size();
    do {
      items.push_back(parse_item(line, names));
    } while (line.accept(","));
    if (!line.at_end()) line.fail("a comma or the end of the line");
    if (line.used_repeated_name) throw DescriptionError(at, kManyValues);
    items.back().ends_line = true;
    for (std::size_t i = first; i < items.size(); ++i) {
      const bool takes_lines = items[i].kind == Item::Kind::edges || items[i].sizes.size() == 2;
      if (takes_lines && items.size() > first + 1)
        throw DescriptionError(items[i].at, "a grid or a graph needs a line of its own");
    }
  }

  Item parse_repeat(const SourceLine& source, LineParser& line, Names& names, int depth, Position at) {
    if (depth > kMaxRepeatDepth) throw DescriptionError(at, "repeats may be nested 4 deep at most");
    Item repeat = new_item(Item::Kind::repeat, at);
    repeat.name = "repeat";
    repeat.sizes = {line.arithmetic()};
    if (line.used_repeated_name) throw DescriptionError(at, kManyValues);
    line.expect(":");
    const Names outer = names;
    if (!line.at_end()) {
      parse_rest(source, line, repeat.body, names, depth);
    } else {
      while (next_ < lines_.size() && lines_[next_].indent > source.indent) parse_line(repeat.body, names, depth);
    }
    if (repeat.body.empty()) throw DescriptionError(at, "nothing follows this repeat; indent the lines that it holds");
    inside_repeat_[repeat.id] = names;
    for (auto& [name, meaning] : names) {
      if (outer.count(name) != 0 && outer.at(name).item == meaning.item) continue;
      const std::size_t id = meaning.item;
      const auto place =
          std::find_if(repeat.body.begin(), repeat.body.end(), [id](const Item& item) { return item.id == id; });
      meaning.path.insert(meaning.path.begin(), static_cast<std::size_t>(place - repeat.body.begin()));
      meaning.item = repeat.id;
    }
    return repeat;
  }

  Item parse_item(LineParser& line, Names& names) {
    if (line.peek().kind != Token::Kind::name) line.fail("a name");
    Item item = new_item(Item::Kind::numbers, line.peek().at);
    item.name = line.take().text;
    if (names.count(item.name) != 0 && names.at(item.name).path.empty())
      throw DescriptionError(item.at, quoted_word(item.name) + " is described twice");
    while (line.accept("[")) {
      if (item.sizes.size() == 2)
        throw DescriptionError(item.at, "an array has two sizes at most; for more, use repeat");
      item.sizes.push_back(line.arithmetic());
      if (line.accept("..")) item.longest = line.arithmetic();
      line.expect("]");
    }
    line.expect("=");
    parse_domain(line, names, item);
    names[item.name] = {item.id, {}, item.kind == Item::Kind::edges ? 2 : item.sizes.size()};
    return item;
  }

  void parse_require(const SourceLine& source, std::vector<Item>& items, const Names& names) {
    LineParser line(source, names);
    const Position at = line.take().at;
    const Expression condition = line.condition();
    if (!line.at_end()) line.fail("the end of the line");
    if (!line.used_repeated_name) return add_require(condition, source.text, at, items);
    // A name from a repeat, used as one value: the condition holds in each round.
    for (auto repeat = items.rbegin(); repeat != items.rend(); ++repeat) {
      if (repeat->kind == Item::Kind::repeat && condition.mentions(repeat->id))
        return parse_require(source, repeat->body, inside_repeat_.at(repeat->id));
    }
    throw DescriptionError(at, kManyValues);
  }

  void add_require(const Expression& condition, const std::string& text, Position at, std::vector<Item>& items) {
    if (condition.kind == Expression::Kind::operation && condition.text == "and") {
      for (const Expression& part : condition.operands) add_require(part, text, at, items);
      return;
    }
    Item require = new_item(Item::Kind::require, at);
    require.name = text;
    require.condition = condition;
    items.push_back(require);
    note_sum_cap(condition, items);
  }

  static void note_sum_cap(const Expression& condition, std::vector<Item>& items) {
    if (condition.kind != Expression::Kind::operation || condition.text != "<=") return;
    const Expression& sum = condition.operands[0];
    if (sum.kind != Expression::Kind::operation || (sum.text != "sum" && sum.text != "len") ||
        sum.operands[0].path.size() != 1)
      return;
    Item* repeat = item_with_id(items, sum.operands[0].item);
    if (repeat == nullptr) return;
    for (std::size_t later = repeat->id; later < kMaxItems; ++later) {
      if (condition.operands[1].mentions(later)) return;
    }
    Item& summed = repeat->body[sum.operands[0].path[0]];
    if (sum.text == "sum" ? summed.sizes.empty() && summed.range : summed.longest.has_value())
      summed.sum_cap = condition.operands[1];
  }

  std::vector<SourceLine> lines_;
  std::map<std::size_t, Names> inside_repeat_;
  std::size_t next_ = 0;
  std::size_t ids_ = 0;
};

}  // namespace

Description parse_description(std::string_view text, Position start) {
  return Parser(split_lines(text, start)).parse(start);
}

}  // namespace rulefuzz::described
