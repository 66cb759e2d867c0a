#include "rulefuzz/described/reader.hpp"

#include <algorithm>
#include <numeric>

namespace rulefuzz::described {
namespace {

class TextSource final : public Source {
 public:
  explicit TextSource(TextReader& reader) : reader_(reader) {}

  Number number(const Item& item, Number low, Number high) override {
    if (!item.words.empty()) {
      const std::string_view word = reader_.word(item.name);
      const auto found = std::find(item.words.begin(), item.words.end(), word);
      if (found == item.words.end()) reject(item.name + " may not be " + quoted_word(word));
      return found - item.words.begin();
    }
    const Number value = reader_.integer(item.name, low, high);
    if (!item.choices.empty() && !std::binary_search(item.choices.begin(), item.choices.end(), value)) {
      reject(item.name + " may not be " + std::to_string(value));
    }
    return value;
  }

  void word(const Item& item, Number shortest, Number longest, std::vector<Number>& cells) override {
    const std::string_view word = reader_.word(item.name);
    if (static_cast<Number>(word.size()) < shortest || static_cast<Number>(word.size()) > longest) {
      const std::string length = std::to_string(shortest) + (longest > shortest ? ".." + std::to_string(longest) : "");
      reject(item.name + " must have " + length + " characters, not " + std::to_string(word.size()));
    }
    for (const char letter : word) {
      if (std::find(item.choices.begin(), item.choices.end(), letter) == item.choices.end())
        reject(item.name + " may not hold " + quoted_word({&letter, 1}));
      cells.push_back(letter);
    }
  }

  void end_line() override { reader_.end_line(); }
  [[noreturn]] void reject(const std::string& rule) override { reader_.reject(rule); }

 private:
  TextReader& reader_;
};

template <class Element>
bool has_repeats(std::vector<Element> elements) {
  std::sort(elements.begin(), elements.end());
  return std::adjacent_find(elements.begin(), elements.end()) != elements.end();
}

bool is_connected(const Value& edges) {
  const std::uint64_t last = static_cast<std::uint64_t>(edges.high) - static_cast<std::uint64_t>(edges.low);
  if (last > edges.rows()) return false;
  std::vector<std::size_t> leader(last + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](Number vertex) {
    auto at = static_cast<std::size_t>(vertex - edges.low);
    while (leader[at] != at) at = leader[at] = leader[leader[at]];
    return at;
  };
  std::size_t joins = 0;
  for (std::size_t cell = 0; cell < edges.cells.size(); cell += edges.columns) {
    const std::size_t a = root(edges.cells[cell]);
    const std::size_t b = root(edges.cells[cell + 1]);
    joins += a != b ? 1 : 0;
    leader[a] = b;
  }
  return joins == last;
}

class Reader {
 public:
  Reader(const Description& description, Source& source) : source_(source), scope_(description.id_count) {}

  Block read(const std::vector<Item>& items) {
    Block block(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Item& item = items[i];
      scope_[item.id] = &block[i];
      if (item.kind == Item::Kind::require) {
        if (evaluate(item.condition, scope_).value_or(0) == 0) reject("this breaks `" + item.name + "`");
      } else if (item.kind == Item::Kind::repeat) {
        for (std::size_t round = spend(size_of(item, 0), 1); round > 0; --round)
          block[i].rounds.push_back(read(item.body));
      } else if (item.kind == Item::Kind::edges) {
        read_edges(item, block[i]);
      } else {
        read_cells(item, block[i]);
      }
    }
    return block;
  }

 private:
  [[noreturn]] void reject(const std::string& rule) {
    source_.reject(rule);
    std::terminate();  // The compiler does not see `noreturn` through a virtual call.
  }

  Number value_of(const Item& item, const Expression& expression) {
    const auto value = evaluate(expression, scope_);
    if (!value) reject("a size or bound of " + item.name + " has no value here");
    return *value;
  }

  std::size_t size_of(const Item& item, std::size_t which) {
    const Number size = value_of(item, item.sizes[which]);
    if (size < 0) reject("the size of " + item.name + " is negative here");
    return static_cast<std::size_t>(size);
  }

  std::size_t spend(std::size_t rows, std::size_t columns) {
    if (rows > kMaxCells || columns > kMaxCells || (spent_ += rows * std::max<std::size_t>(1, columns)) > kMaxCells) {
      reject("the input has more than the limit of 4,000,000 values");
    }
    return rows;
  }

  void read_cells(const Item& item, Value& value) {
    const bool is_grid = item.sizes.size() == 2;
    value.columns = item.sizes.empty() ? 1 : size_of(item, item.sizes.size() - 1);
    const std::size_t rows = spend(is_grid ? size_of(item, 0) : 1, item.longest ? 0 : value.columns);
    value.low = item.range ? value_of(item, item.range->low) : item.choices.front();
    value.high = item.range ? value_of(item, item.range->high) : item.choices.back();
    const auto shortest = static_cast<Number>(value.columns);
    const Number longest = item.longest ? value_of(item, *item.longest) : shortest;
    for (std::size_t row = 0; row < rows; ++row) {
      if (item.kind == Item::Kind::numbers) {
        for (std::size_t column = 0; column < value.columns; ++column)
          value.cells.push_back(source_.number(item, value.low, value.high));
      } else if (item.longest || longest > 0) {
        source_.word(item, item.longest ? std::max<Number>(1, shortest) : shortest, longest, value.cells);
      }
      if (item.ends_line) source_.end_line();
    }
    if (item.longest) spend(1, value.columns = value.cells.size());
    if (item.sorted && !std::is_sorted(value.cells.begin(), value.cells.end())) reject(item.name + " must be sorted");
    if (item.distinct && has_repeats(value.cells)) reject(item.name + " may not hold a value twice");
  }

  void read_edges(const Item& item, Value& value) {
    value.columns = item.range ? 3 : 2;
    value.low = value_of(item, item.vertices.low);
    value.high = value_of(item, item.vertices.high);
    if (value.low > value.high) reject(item.name + " has no vertices here");
    std::vector<std::pair<Number, Number>> pairs;
    for (std::size_t row = spend(size_of(item, 0), value.columns); row > 0; --row) {
      const Number from = source_.number(item, value.low, value.high);
      const Number to = source_.number(item, value.low, value.high);
      if (item.simple && from == to) reject(item.name + " may not join a vertex to itself");
      value.cells.insert(value.cells.end(), {from, to});
      if (item.range)
        value.cells.push_back(source_.number(item, value_of(item, item.range->low), value_of(item, item.range->high)));
      pairs.emplace_back(item.directed ? from : std::min(from, to), item.directed ? to : std::max(from, to));
      source_.end_line();
    }
    if (item.simple && has_repeats(std::move(pairs))) reject(item.name + " may not hold an edge twice");
    if (item.connected && !is_connected(value))
      reject(item.name + (item.tree ? " must be a tree" : " must be connected"));
  }

  Source& source_;
  Scope scope_;
  std::size_t spent_ = 0;
};

}  // namespace

Block read_block(const Description& description, Source& source) {
  return Reader(description, source).read(description.items);
}

Block read_input(const Description& description, TextReader& reader) {
  TextSource source(reader);
  return read_block(description, source);
}

}  // namespace rulefuzz::described
