// A checktestdata script as a tree. Commands, functions and operators are all nodes with operands.
#pragma once

#include <string>
#include <vector>

#include "generators/choices/tape.hpp"
#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::ctd {

enum class Kind {
  // Values.
  integer,
  real,
  text,
  variable,
  option,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  negate,
  length,
  // Tests.
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  both,
  either,
  negation,
  is_end,
  match,
  unique,
  in_array,
  // Commands.
  space,
  newline,
  end_of_file,
  read_integer,
  read_real,
  read_places,
  read_text,
  read_regex,
  assertion,
  set,
  unset,
  repeat,
  repeat_counting,
  loop,
  loop_counting,
  branch,
};

struct Node {
  Kind kind = Kind::integer;
  std::string word = {};            // A literal's text, or a name.
  std::vector<Node> operands = {};  // Of a variable, its indices.
  std::vector<Node> body = {};
  std::vector<Node> otherwise = {};
  std::size_t slot = 0;      // The same for all the mentions of one variable.
  choices::Label label = 0;  // Different for each node, with room for its parts.
  Position at = {};
};

inline constexpr choices::Label kLabelsOfANode = 1024;

struct Syntax {
  std::vector<Node> commands;
  std::size_t variables = 0;
};

/// Throws ParseError.
Syntax parse(std::string_view script);

}  // namespace rulefuzz::ctd
