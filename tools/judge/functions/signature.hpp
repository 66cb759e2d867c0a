// What a solution that is a function takes and gives, as far as its source says.
#pragma once

#include <set>

#include "tools/judge/source_text.hpp"
#include "tools/support/values.hpp"

namespace rulefuzz::judge {

struct Type {
  enum class Kind { unknown, none, boolean, integer, real, letter, text, list, linked_list, tree, foreign };

  Kind kind = Kind::unknown;
  int bits = 0;  // Of an integer, with its sign. 0 if it has no limit.
  bool is_unsigned = false;
  std::vector<Type> item = {};  // One, for a list.
  std::string spelling = {};

  /// `words` are its tokens, in any of the languages. `int_bits` is what a plain `int` has there.
  static Type spelled(std::vector<std::string_view> words, int int_bits);

  /// What is left inside all its lists.
  [[nodiscard]] const Type& innermost() const { return kind == Kind::list ? item.front().innermost() : *this; }
  [[nodiscard]] bool is_a_node() const { return kind == Kind::linked_list || kind == Kind::tree; }

  /// With what is unknown of it taken from another language's.
  [[nodiscard]] Type completed_by(const Type& other) const;

  /// The part of the value that it cannot hold. Null if it holds all.
  [[nodiscard]] const Value* misfit_in(const Value& value) const;
};

struct Parameter {
  std::string name;
  Type type = {};
};

struct Method {
  std::string name;
  std::vector<Parameter> parameters = {};
  Type result = {};
  bool is_public = true;
  bool returns_a_value = true;          // By its statements, where it declares no result.
  std::set<std::string> mentions = {};  // The names in its body.

  [[nodiscard]] Method completed_by(const Method& other) const;
};

/// A class, or with no name the functions that are in none. A constructor has the name of its class.
struct Unit {
  std::string name;
  std::vector<Method> methods = {};
};

struct Definitions {
  std::vector<Unit> units;  // The first has no name.
  bool does_input = false;
  bool takes_any_top_level_function = false;  // Its site has no class Solution.
};

/// What a driver calls: one method, or for a stream the constructor and then any of the others.
struct Function {
  std::string owner;  // Its class, if it has one.
  std::vector<Method> methods;
  bool is_a_stream = false;
  bool is_named = false;  // The user has said which, so no other will do.

  [[nodiscard]] const Method& entry() const { return methods.front(); }
  [[nodiscard]] const Method* method_named(std::string_view name) const;

  /// Whether its site supplies the usual imports.
  [[nodiscard]] bool has_usual_imports() const { return entry().name != "solution"; }

  [[nodiscard]] bool uses(Type::Kind kind) const;

  /// Why no driver can call it. Empty if one can.
  [[nodiscard]] std::string obstacle() const;

  /// Why the text is no input for it. Nothing if it is one.
  [[nodiscard]] std::optional<std::string> objection_to(std::string_view input) const;
};

}  // namespace rulefuzz::judge
