// Compares two outputs word by word, and tells where they differ only in form. It starts no program.
#pragma once

#include "tools/spec/specification.hpp"

namespace rulefuzz {

struct WordRules {
  Compare compare = Compare::tokens;
  std::optional<Tolerance> tolerance = {};
  bool ignores_case = false;
  AnyOrder any_order = AnyOrder::no;
  std::optional<judge::Type::Kind> result = {};  // Where the output is the result of a function: what its items are.
  bool compares_nothing = false;                 // An interactor has judged already.
};

/// For two words, or two numbers of a result.
bool words_are_alike(std::string_view right, std::string_view given, const WordRules& rules);
bool are_alike(std::string_view expected, std::string_view actual, const WordRules& rules);

/// Whether the numbers of `expected` that differ are those of `actual`, rounded as a program prints by default or to
/// three places or more.
bool is_a_rounding_of(std::string_view expected, std::string_view actual);
/// Puts a zero after the last digit of the first real.
std::string with_one_more_place(std::string_view text);

/// For outputs that are not alike: a sentence that names the option which would make them so. Empty if none would.
std::string hint_on_form(std::string_view expected, std::string_view actual, const WordRules& rules);

}  // namespace rulefuzz
