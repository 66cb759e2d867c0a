#include "tools/inputs/interception.hpp"

#include "tools/inputs/embedded.hpp"
#include "tools/judge/headers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

using inputs::embedded;

const std::string kInside = "tools/inputs/inside/";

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

void start_through(const judge::Steering& steering, judge::Recipe& recipe) {
  std::string& main = recipe.files[recipe.language.source];
  recipe.files[std::string(steering.name_for_source)] =
      std::exchange(main, std::string(embedded(kInside + std::string(steering.script))));
  if (steering.script_serves) recipe.language.serve = recipe.language.run;
}

}  // namespace

bool uses_testlib(const ProgramFile& program) {
  return program.adapter().is_cpp && contains(decode_text(read_file(program.file)), "testlib.h");
}

bool has_real_testlib(const ProgramFile& program, const judge::HouseRules& house) {
  const fs::path folder = fs::canonical(program.file).parent_path();
  judge::Headers headers(folder, program.home.value_or(folder), house.headers.get());
  headers.redirect(program.file, decode_text(read_file(program.file)));
  return fs::exists("/usr/include/testlib.h") || fs::exists("/usr/local/include/testlib.h") ||
         std::ranges::any_of(headers.copies,
                             [](const auto& copy) { return fs::path(copy.first).filename() == "testlib.h"; });
}

std::unique_ptr<JuryProgram> intercepted(ProgramFile program, const std::string& role,
                                         const judge::JudgeOptions& options) {
  const std::optional<judge::Steering> steering = program.adapter().steering;
  const bool is_generator = role == "generator";
  if (!uses_testlib(program) && !(is_generator && steering)) return nullptr;
  if (is_generator) program.arguments.emplace_back("seed");
  std::unique_ptr<JuryProgram> helper = JuryProgram::helper(program, role, options);
  helper->limits.output_mib = 256;  // A tape is longer than its text.
  helper->options.adapt = [=, add_arguments = helper->options.adapt](judge::Recipe& recipe) {
    add_arguments(recipe);
    steering ? start_through(*steering, recipe) : use_our_testlib(recipe, options.chosen_confinement());
  };
  return helper;
}

}  // namespace rulefuzz
