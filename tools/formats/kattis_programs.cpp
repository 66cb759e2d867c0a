#include "tools/formats/kattis_programs.hpp"

#include "tools/formats/embedded.hpp"
#include "tools/inputs/interception.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::formats {
namespace {

// Kattis tells a language by its one usual ending.
std::string usual_ending(const fs::path& name) {
  const judge::Language* language = judge::guess_language(fs::path("/no/such") / name);
  if (language == nullptr || lower_extension(name) == ".cc") return lower_extension(name);
  return language->name == "pypy" ? ".py" : language->extensions.front();
}

// javac needs the name of the public class.
std::string java_file_name(const std::string& source) {
  return judge::java_adapter().recipes({.main = source}, judge::language_named("java"), {}).front().language.source;
}

}  // namespace

SourceFile source_of(const ProgramFile& program, const judge::HouseRules& house) {
  if (program.has_scripts)
    throw InputError(program.file.string() + " is a script, which rulefuzz cannot put into a package");
  if (lower_extension(program.file) == ".ctd")
    return {program.file.filename(), house.constants.in(program.file, decode_text(read_file(program.file)))};
  judge::Recipe recipe = judge::recipes_for(program.file, judge::language_of(program.file, program.language, house),
                                            {.leniency = judge::Leniency::helper, .home = program.home, .house = house})
                             .front();
  std::string text = std::move(recipe.files.extract(recipe.language.source).mapped());
  return {program.file.filename(), std::move(text), std::move(recipe.files)};
}

bool can_be_adapted(const ProgramFile& program) {
  return program.adapter().is_cpp || program.adapter().name == "python";
}

SourceFile helper_source_of(const ProgramFile& program, const std::string& role, const judge::HouseRules& house) {
  SourceFile source = source_of(program, house);
  if (uses_testlib(program) && !has_real_testlib(program, house))
    throw InputError("a Kattis package must carry the real testlib.h; put it beside " + program.file.string());
  if (program.convention == Convention::kattis || lower_extension(program.file) == ".ctd") return source;
  if (!can_be_adapted(program))
    throw InputError("a Kattis package can carry a `" + role + "` only in C++ or Python, and " + program.file.string() +
                     " is neither");
  const auto adapter = [&](const std::string& ending) {
    return replaced(std::string(embedded("tools/formats/inside/testlib_adapter" + ending)), "{role}", role);
  };
  // DOMjudge builds one translation unit.
  if (program.adapter().is_cpp)
    source.text = adapter(".cpp") + "\n" + source.text;
  else
    source.parts["adapted.py"] = std::exchange(source.text, adapter(".py"));
  return source;
}

std::string add_program(const SourceFile& source, const std::string& folder, FileSet& files) {
  std::string stem = fs::path(source.name).stem();
  std::ranges::replace_if(
      stem, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; }, '_');
  const std::string ending = usual_ending(source.name);
  const bool needs_folder = ending == ".java" || !source.parts.empty();
  const std::string main =
      ending == ".java" ? java_file_name(source.text) : (ending == ".py" || ending == ".js" ? "main" : stem) + ending;
  for (int copy = 1;; ++copy) {
    const std::string unique =
        folder + "/" + (stem.starts_with('_') ? "s" : "") + stem + (copy > 1 ? std::to_string(copy) : "");
    const auto next = files.lower_bound(unique + "/");
    if (needs_folder && next != files.end() && next->first.starts_with(unique + "/")) continue;
    std::string path = needs_folder ? unique + "/" + main : unique + ending;
    if (!files.emplace(path, source.text).second) continue;
    for (const auto& [name, text] : source.parts) files.emplace(fs::path(unique) / name, text);
    return path;
  }
}

}  // namespace rulefuzz::formats
