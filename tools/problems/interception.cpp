#include "tools/problems/interception.hpp"

#include "tools/judge/headers.hpp"
#include "tools/problems/embedded.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

using problems::embedded;

const std::string kInside = "tools/problems/inside/";

// Built once, so that each program pays only for its own source.
const judge::Build& testlib_runtime(judge::Confinement confinement) {
  static const judge::Build kBuilt = [&] {
    judge::Recipe recipe{judge::language_named("cpp")};
    judge::Language& language = recipe.language;
    language.source = "runtime.cpp";
    language.compile = {language.compile.at(0),   "-std=c++17", "-O1",     "-fno-omit-frame-pointer", "-I.",
                        "-Itools/engine/include", "-c",         "{source}"};
    language.serve.clear();
    for (const std::string_view name : lines_of(embedded(""))) {
      recipe.files[std::string(name)] = embedded(name);
      if (name.ends_with(".cpp")) recipe.files[language.source] += "#include \"" + std::string(name) + "\"\n";
    }
    return judge::build({recipe}, confinement);
  }();
  if (kBuilt.compile_error) throw ToolError("cannot build rulefuzz's testlib: " + *kBuilt.compile_error);
  return kBuilt;
}

void use_our_testlib(judge::Recipe& recipe, judge::Confinement confinement) {
  recipe.files["testlib.h"];
  for (auto& [name, text] : recipe.files) {
    if (fs::path(name).filename() == "testlib.h") text = embedded(kInside + "testlib.h");
  }
  const fs::path& runtime = testlib_runtime(confinement).box.path;
  // Without optimizing it builds sooner, and each call keeps the one place that is its label.
  recipe.language.compile.insert(recipe.language.compile.end(), {"-O0", "-w", "-I.", runtime / "runtime.o"});
  recipe.language.readable.push_back(runtime);
}

void start_through(judge::Recipe& recipe, const std::string& script, const std::string& name_for_source) {
  std::string& main = recipe.files[recipe.language.source];
  recipe.files[name_for_source] = std::exchange(main, std::string(embedded(kInside + script)));
}

}  // namespace

bool uses_testlib(const fs::path& file) {
  const judge::Language* language = judge::guess_language(file);
  return language != nullptr && language->habits == judge::Habits::cpp &&
         contains(decode_text(read_file(file)), "testlib.h");
}

bool has_real_testlib(const fs::path& file) {
  judge::Headers headers(fs::canonical(file).parent_path(), fs::canonical(file).parent_path());
  headers.redirect(file, decode_text(read_file(file)));
  return fs::exists("/usr/include/testlib.h") || fs::exists("/usr/local/include/testlib.h") ||
         std::ranges::any_of(headers.originals,
                             [](const fs::path& header) { return header.filename() == "testlib.h"; });
}

std::unique_ptr<Piece> intercepted(const fs::path& file, const std::string& role, const judge::Arguments& arguments,
                                   const judge::JudgeOptions& options) {
  const judge::Language* language = judge::guess_language(file);
  const judge::Habits habits = language != nullptr ? language->habits : judge::Habits::none;
  const bool is_generator = role == "generator";
  const bool is_script = habits == judge::Habits::python || habits == judge::Habits::javascript;
  if (!uses_testlib(file) && !(is_generator && is_script)) return nullptr;
  std::unique_ptr<Piece> piece = Piece::helper(file, role, options);
  piece->limits.output_mib = 256;  // A tape is longer than its text.
  piece->options.adapt = [=](judge::Recipe& recipe) {
    judge::Language& own = recipe.language;
    if (habits == judge::Habits::cpp) use_our_testlib(recipe, options.chosen_confinement());
    if (habits == judge::Habits::python) start_through(recipe, "draw.py", "generator.py");
    if (habits == judge::Habits::javascript) {
      start_through(recipe, "draw.js", "generator.cjs");
      own.serve = own.run;
    }
    for (judge::Arguments* command : {&own.run, &own.serve}) {
      if (command->empty() || !is_generator) continue;
      command->insert(command->end(), arguments.begin(), arguments.end());
      command->emplace_back("seed");
    }
  };
  return piece;
}

}  // namespace rulefuzz
