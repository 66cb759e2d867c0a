// Every construct of the language. Each has a file in constructs/, with its class and the function that parses it.
#pragma once

#include "generators/language/parser.hpp"

namespace rulefuzz::language {

/// These return false, having taken nothing, if the line does not go on with their construct.
using ParseStatement = bool(Parser&, LineParser&, Block&);
ParseStatement parse_require, parse_repeat, parse_either, parse_if, parse_let, parse_literal;
inline constexpr ParseStatement* kStatements[] = {parse_require, parse_repeat, parse_either, parse_if, parse_let};

/// What follows `name[...] =`. An item that has rows ends its lines itself.
enum class Item { none, in_line, word, lines_of_words, rows };
using ParseItem = Item(Parser&, LineParser&, Block&, const Heading&);
ParseItem parse_binary_tree, parse_graph, parse_word, parse_earlier, parse_array;
inline constexpr ParseItem* kItems[] = {parse_binary_tree, parse_graph, parse_word, parse_earlier, parse_array};

/// `list n of ITEM`, if the line goes on with that.
bool parse_list(Parser& parser, LineParser& line, Block& block, bool starts_line);

using Edge = std::pair<Number, Number>;
/// Whether the edges connect the vertices 0 to `last`, which must hold all their ends.
bool joins_all(const std::vector<Edge>& edges, std::uint64_t last);

/// The words of a line that holds only literals, or none.
std::vector<std::string> literal_words(const SourceLine& line);
/// A condition that is only kept while drawing, as another construct checks it.
void add_wish(Parser& parser, Block& block, const Expression& condition, const std::string& why);

}  // namespace rulefuzz::language
