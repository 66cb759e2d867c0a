#include "tools/spec/packages/links.hpp"

#include "tools/spec/packages/format.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

fs::path real_path(const fs::path& path) { return path.empty() ? path : fs::weakly_canonical(fs::absolute(path)); }

// Problems of one contest may share code.
void require_code_inside(const fs::path& folder, const fs::path& file) {
  const fs::path real = real_path(file);
  const bool is_code = judge::guess_language(real) != nullptr || is_one_of(lower_extension(real), ".ctd .h .hpp");
  if (!is_code || !is_within(real, real_path(folder).parent_path())) require_inside(folder, file);
}

}  // namespace

void require_program_inside(const fs::path& folder, const ProgramFile& program) {
  if (program.empty()) return;
  require_code_inside(folder, program.file);
  if (!program.has_scripts) return;
  for (const fs::path& part : files_below(program.home.value(), is_clutter)) require_code_inside(folder, part);
}

void require_inside(const fs::path& folder, const fs::path& file) {
  if (!file.empty() && !is_within(real_path(file), real_path(folder)))
    refuse(file, "is a link to a file outside its package; put a copy there if the package may have it");
}

void require_settings_inside(const fs::path& folder) {
  for (const fs::path& file : files_below(folder, is_clutter)) {
    const bool is_read = is_one_of(lower_extension(file), ".yaml .toml .xml .ini") || file.filename() == ".timelimit";
    if (is_read && fs::is_symlink(file) && fs::exists(file)) require_inside(folder, file);
  }
}

void require_files_inside(const Specification& spec) {
  const fs::path& folder = spec.origin.folder;
  for (const StoredTest& test : spec.tests) {
    for (const fs::path& file : {test.input, test.answer.value_or("")}) {
      const bool is_laid_out =
          spec.origin.laid_out && is_within(real_path(file), real_path(spec.origin.laid_out->path()));
      if (!is_laid_out) require_inside(folder, file);
    }
    require_program_inside(folder, test.generator);
  }
  for (const std::vector<ProgramFile>& programs :
       {{spec.reference, spec.checker, spec.interactor}, spec.generators, spec.validators}) {
    for (const ProgramFile& program : programs) require_program_inside(folder, program);
  }
  for (const TestRules& rules : spec.other_rules) {
    for (const ProgramFile& validator : rules.validators) require_program_inside(folder, validator);
  }
  for (const Labelled& solution : spec.solutions) require_program_inside(folder, solution.program);
}

}  // namespace rulefuzz::packages
