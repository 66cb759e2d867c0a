#include "tools/problems/specification.hpp"

#include <fmt/core.h>

#include "tools/support/digest.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::vector<ProgramFile> programs_among(const std::vector<Labelled>& solutions, bool (Labelled::*is_wanted)() const) {
  std::vector<ProgramFile> programs;
  for (const Labelled& solution : solutions) {
    if ((solution.*is_wanted)()) programs.push_back(solution.program);
  }
  return programs;
}

}  // namespace

const judge::Adapter& ProgramFile::adapter() const {
  const judge::Language* known = language.empty() ? judge::guess_language(file) : &judge::language_named(language);
  return known != nullptr ? known->adapter() : judge::adapter_named("");
}

Labelled rejected(ProgramFile program) {
  using enum Verdict;
  return {std::move(program), "rejected", {WA, TLE, MLE, OLE, RE}};
}

std::vector<ProgramFile> Specification::accepted() const { return programs_among(solutions, &Labelled::is_right); }

std::vector<ProgramFile> Specification::wrong() const { return programs_among(solutions, &Labelled::is_wrong); }

bool Specification::has_fast_reference() const {
  return package && std::ranges::count(accepted(), reference.file, &ProgramFile::file) > 0;
}

std::string Specification::digest() const {
  const Tolerance error = tolerance.value_or(Tolerance{-1});
  std::string all = fmt::format("{} {} {} {} {} {} {} {} {}\n{}", name, limits.seconds, limits.memory_mib,
                                reference_seconds.value_or(0), error.absolute, error.relative, is_input_guessed,
                                ignores_case, minds_spacing, input);
  for (const std::vector<ProgramFile>& programs : {{reference, checker}, generators, validators, accepted()}) {
    for (const auto& [file, arguments, language, home, convention] : programs) {
      all += "\n" + joined(arguments, "\t");
      if (!file.empty()) all += judge::digest_of(file, language, {.home = home, .house = house});
    }
  }
  // Tests may be hundreds of megabytes, so their sizes and starts stand for them.
  for (const StoredTest& test : package ? package->tests : std::vector<StoredTest>{}) {
    all += "\n" + test.name + joined(test.generator.arguments, "\t");
    for (const fs::path& file : {test.input, test.answer.value_or(""), test.generator.file}) {
      if (!file.empty()) all += std::to_string(fs::file_size(file)) + sha256(read_start(file, 1 << 16));
    }
  }
  return sha256(all);
}

}  // namespace rulefuzz
