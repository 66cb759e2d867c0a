// What a problem's page holds: its prose by section, its samples and its limits.
#pragma once

#include "tools/spec/samples.hpp"
#include "tools/spec/statement/page.hpp"

namespace rulefuzz::statement {

enum class Section { story, input, constraints, subtasks, output, examples, sample_input, sample_output, other };

struct Paragraph {
  Section section;
  std::string text;
};

struct Statement {
  std::vector<Paragraph> paragraphs;  // Of the story, the input, the constraints, the subtasks and the output.
  std::string labels;  // The text round the title of a Baekjoon page, which tells of a checker or an interactor.
  bool has_lost_exponents = false;
  std::vector<SampleText> samples;  // Of a program.
  std::optional<double> seconds;
  std::optional<std::size_t> memory_mib;
};

Statement statement_of(const Page& page);

/// One call of a function, as a site shows it.
struct Example {
  std::vector<std::string> names;  // Of the arguments, where they are given.
  std::vector<Value> arguments;
  std::optional<Value> result;
};

/// Those after `Input:` and `Output:`, and the rows of a table whose last column is the result.
std::vector<Example> examples_on(const Page& page);

}  // namespace rulefuzz::statement
