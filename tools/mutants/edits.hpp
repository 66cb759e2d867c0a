// Small edits of a source, such as people make by mistake. They go by its tokens, so some do not compile.
#pragma once

#include "tools/judge/languages.hpp"

namespace rulefuzz::mutants {

enum class Kind { comparison, operation, constant, type, dropped_statement };

/// It lies within one line.
struct Edit {
  Kind kind;
  std::size_t line;  // From 1.
  std::size_t offset;
  std::size_t length;
  std::string text;

  [[nodiscard]] std::string applied_to(std::string source) const { return source.replace(offset, length, text); }
  /// The line as it is after the edit.
  [[nodiscard]] std::string new_line(const std::string& source) const;
};

/// In the order of the source.
std::vector<Edit> edits_of(const std::string& source, judge::Habits habits);

/// At most `count`: of every kind, and spread over the source.
std::vector<Edit> spread(const std::vector<Edit>& edits, std::size_t count);

}  // namespace rulefuzz::mutants
