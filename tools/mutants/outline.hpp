// The parts of a program that run, found with no full grammar. A part that is misread fails to compile, and is left
// out.
#pragma once

#include "tools/mutants/code.hpp"

namespace rulefuzz::mutants {

/// Tokens that can be exchanged, as a whole, while the program runs.
struct Region {
  enum class Form {
    statement,
    condition,
    value,  // Such as what a new variable starts as.
    gap,    // No tokens: the place after `last`, where a statement could stand.
  };
  Form form;
  std::size_t first;
  std::size_t last;
  bool is_in_loop = false;
  bool is_lone = false;      // The whole body of an `if` or a loop: with no braces, or in Python on the same line.
  bool opens_block = false;  // In Python, it is the first of its block.
  std::string indent = {};   // In Python, that of its line.

  [[nodiscard]] std::size_t start(const Code& code) const {
    return form == Form::gap ? code.end(last) : code.start(first);
  }
};

struct Outline {
  /// The tokens among which a name that is declared there can be seen.
  struct Scope {
    std::size_t first = 0;
    std::size_t last = SIZE_MAX;
  };

  std::vector<Region> regions;  // In order, and none within another.
  std::vector<Scope> scopes;    // For each token, the innermost.

  /// Gives the scope to those of its tokens that have none yet.
  void close_scope(Scope scope) {
    for (std::size_t at = scope.first; at <= scope.last && at < scopes.size(); ++at) {
      if (scopes[at].last == SIZE_MAX) scopes[at] = scope;
    }
  }
};

/// For C, C++, Java and JavaScript.
Outline outline_by_braces(const Code& code);
Outline outline_by_indents(const Code& code);

inline Outline outline_of(const Code& code) {
  return code.syntax.has_indented_blocks ? outline_by_indents(code) : outline_by_braces(code);
}

}  // namespace rulefuzz::mutants
