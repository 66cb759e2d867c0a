// Finds the file that starts a program.
#include "tools/judge/source_text.hpp"
#include "tools/spec/packages/kattis/reading.hpp"

namespace rulefuzz::packages::kattis {
namespace {

bool is_source(const fs::path& file) {
  return judge::guess_language(file) != nullptr || lower_extension(file) == ".ctd";
}

}  // namespace

std::optional<ProgramFile> submission_at(const fs::path& path) {
  if (is_clutter(path) || path.filename().string().starts_with('.')) return std::nullopt;
  if (!fs::is_directory(path)) return ProgramFile{.file = path, .home = "", .convention = Convention::kattis};
  std::vector<fs::path> sources = files_below(path, is_clutter);
  std::erase_if(sources, [](const fs::path& file) { return !is_source(file); });
  if (sources.empty()) return std::nullopt;
  const auto rank = [&](const fs::path& file) {
    const std::string stem = lower_case(file.stem());
    const std::string text = read_start(file, judge::kMaxSourceBytes);
    return std::tuple(stem != "main" && stem != "__main__", !judge::has_main(text) && !contains(text, "__main__"),
                      file.stem() != path.filename());
  };
  return ProgramFile{
      .file = *std::ranges::min_element(sources, {}, rank), .home = path, .convention = Convention::kattis};
}

std::optional<ProgramFile> helper_at(const fs::path& path) {
  for (const char* script : {"run", "build"}) {
    if (!fs::is_regular_file(path / script)) continue;
    return ProgramFile{.file = path / script,
                       .language = "executable",
                       .home = path,
                       .convention = Convention::kattis,
                       .has_scripts = true};
  }
  std::optional<ProgramFile> program = submission_at(path);
  if (!program || !is_source(program->file)) return std::nullopt;
  if (program->home->empty()) program->home = path.parent_path();
  return program;
}

std::vector<ProgramFile> helpers_in(const fs::path& folder, Specification& spec) {
  std::vector<ProgramFile> programs;
  for (const std::string& name : names_in(folder)) {
    if (const std::optional<ProgramFile> program = helper_at(folder / name)) {
      programs.push_back(*program);
    } else if (folder.filename() != "generators" && !is_one_of(lower_extension(name), ".h .hpp .txt")) {
      spec.remark((folder / name).string() + " is in no language that rulefuzz runs, and is left out");
    }
  }
  return programs;
}

}  // namespace rulefuzz::packages::kattis
