// What the parts of the Kattis reader share.
#pragma once

#include "tools/spec/packages/format.hpp"
#include "tools/spec/packages/yaml.hpp"
#include "tools/spec/vocabulary.hpp"

namespace rulefuzz::packages::kattis {

struct Reading {
  fs::path folder;
  YamlFile problem;
  Specification& spec;
  fs::path data = folder / "data";                // Elsewhere if generators.yaml stands for the tests.
  std::map<fs::path, ProgramFile> commands = {};  // Each makes the test whose empty file is there.

  [[nodiscard]] std::string kinds() const {
    return problem.text({"validation"}) + " " + joined(problem.words({"type"}), " ");
  }

  [[nodiscard]] bool is_legacy() const {
    const std::string version = problem.text({"problem_format_version"});
    return version.empty() || version.starts_with("legacy");
  }
};

/// A program is a file, or a folder of files with one that starts it. Nothing for clutter, or a folder with no source.
std::optional<ProgramFile> submission_at(const fs::path& path);
/// The same for a validator or generator, whose folder may have `build` and `run` scripts.
std::optional<ProgramFile> helper_at(const fs::path& path);
/// Remarks on a program there that rulefuzz cannot run.
std::vector<ProgramFile> helpers_in(const fs::path& folder, Specification& spec);

/// It goes first, as it may stand for the tests.
void read_generators_yaml(Reading& reading);
/// The validator's flags, as the script that makes the tests gives them. Empty if there is none that says so plainly.
judge::Arguments limits_of_the_last_group(const fs::path& data);
/// With the validators and the comparison of each.
void read_tests(const Reading& reading);
/// For a scoring problem. `places` are those of the tests among the problem's. Where a program of the package gives the
/// points, there is only a remark.
void read_scoring(const Reading& reading, const std::vector<RuledTest>& tests, const std::vector<std::size_t>& places);
void read_submissions(const Reading& reading);

}  // namespace rulefuzz::packages::kattis
