// A problem as plain data. Every way of naming a problem ends in one of these.
#pragma once

#include <optional>

#include "rulefuzz/reference/text_reader.hpp"
#include "tools/judge/cell.hpp"

namespace rulefuzz {

struct Specification {
  std::string name;
  std::string title;
  std::string statement;  // Plain text, or LaTeX if `statement_is_tex`.
  bool statement_is_tex = false;
  judge::Limits limits = {2, 256};

  // Where inputs come from. An empty one is not given.
  std::string input;       // In the input language.
  std::string input_file;  // Where that stands, for messages.
  Position input_start;
  bool is_input_guessed = false;  // It was guessed from samples, and nobody has checked it yet.
  fs::path generator;
  judge::Arguments generator_arguments;
  fs::path validator;
  fs::path samples;

  // What is right.
  fs::path reference;
  std::optional<double> reference_seconds;
  fs::path checker;
  std::optional<double> tolerance;
  bool ignores_case = false;
  std::vector<fs::path> accepted;
  std::vector<fs::path> wrong;
};

/// Throws InputError, with the line and column of the mistake.
Specification read_problem_toml(const fs::path& file);

}  // namespace rulefuzz
