#include "tools/spec/packages/links.hpp"

#include "tools/spec/packages/format.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {
namespace {

fs::path real_path(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

void require_program_inside(const fs::path& folder, const ProgramFile& program) {
  if (program.empty()) return;
  const fs::path real = real_path(program.file);
  const bool is_code = judge::guess_language(real) != nullptr || lower_extension(real) == ".ctd";
  if (!is_code || !is_within(real, real_path(folder).parent_path())) require_inside(folder, program.file);
}

}  // namespace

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
    require_inside(folder, test.input);
    require_inside(folder, test.answer.value_or(""));
    require_program_inside(folder, test.generator);
  }
  for (const std::vector<ProgramFile>& programs : {{spec.reference, spec.checker}, spec.generators, spec.validators}) {
    for (const ProgramFile& program : programs) require_program_inside(folder, program);
  }
  for (const Labelled& solution : spec.solutions) require_program_inside(folder, solution.program);
}

void add_files(const fs::path& folder, const std::vector<std::pair<fs::path, std::string>>& files) {
  for (const auto& entry : files) {
    if (fs::exists(fs::symlink_status(entry.first)))
      refuse(entry.first, "is in the way, and the package does not list it");
    require_inside(folder, entry.first);
  }
  for (const auto& [file, text] : files) replace_file(file, text);
}

}  // namespace rulefuzz::packages
