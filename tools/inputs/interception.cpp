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

void use_our_header(const std::string& header, judge::Recipe& recipe, judge::Confinement confinement) {
  recipe.files[header];
  for (auto& [name, text] : recipe.files) {
    if (fs::path(name).filename() == header) text = embedded(kInside + header);
  }
  recipe.files["reads.h"] = embedded(kInside + "reads.h");
  const fs::path& runtime = testlib_runtime(confinement).box.path;
  // Without optimizing it builds sooner, and each call keeps the one place that is its label.
  recipe.language.compile.insert(recipe.language.compile.end(), {"-O0", "-w", "-I.", runtime / "runtime.o"});
  recipe.language.readable.push_back(runtime);
}

void start_through(const judge::Steering& steering, judge::Recipe& recipe) {
  std::string& main = recipe.files[recipe.language.source];
  recipe.files[std::string(steering.name_for_source)] =
      std::exchange(main, std::string(embedded(kInside + std::string(steering.script))));
  recipe.language.environment.push_back("RULEFUZZ_STEERED=" + std::string(steering.name_for_source));
  if (steering.script_serves) recipe.language.serve = recipe.language.run;
}

}  // namespace

std::string header_to_stand_in_for(const ProgramFile& program) {
  if (!program.adapter().is_cpp) return "";
  const std::string source = decode_text(read_file(program.file));
  if (contains(source, "testlib.h")) return "testlib.h";
  for (const char* header : {"validator.h", "validation.h"}) {
    if (contains(source, std::string(header) + '"')) return header;
  }
  return "";
}

bool has_real_testlib(const ProgramFile& program, const judge::HouseRules& house) {
  const fs::path folder = fs::canonical(program.file).parent_path();
  judge::Headers headers(folder, program.home.value_or(folder), house.headers.get());
  headers.trust({});
  headers.redirect(program.file, decode_text(read_file(program.file)));
  return fs::exists("/usr/include/testlib.h") || fs::exists("/usr/local/include/testlib.h") ||
         std::ranges::any_of(headers.copies,
                             [](const auto& copy) { return fs::path(copy.first).filename() == "testlib.h"; });
}

std::unique_ptr<JuryProgram> with_seeded_clock(std::unique_ptr<JuryProgram> generator) {
  generator->options.adapt = [earlier = generator->options.adapt](judge::Recipe& recipe) {
    earlier(recipe);
    if (!recipe.language.adapter().is_c_family) return;
    recipe.files["rulefuzz_clock.c"] = embedded(kInside + "seeded_clock.c");
    judge::append(recipe.language.compile, {"rulefuzz_clock.c", "-Wl,--wrap=time"});
  };
  return generator;
}

std::unique_ptr<JuryProgram> intercepted(const ProgramFile& program, const std::string& role,
                                         const judge::JudgeOptions& options) {
  const std::optional<judge::Steering> steering = program.adapter().steering;
  const std::string header = header_to_stand_in_for(program);
  if (role == "generator" ? !steering && !uses_testlib(program) : header.empty()) return nullptr;
  std::unique_ptr<JuryProgram> helper = JuryProgram::helper(program, role, options);
  helper->limits.output_mib = 256;  // A tape is longer than its text.
  helper->options.adapt = [=, add_arguments = helper->options.adapt](judge::Recipe& recipe) {
    add_arguments(recipe);
    steering ? start_through(*steering, recipe) : use_our_header(header, recipe, options.chosen_confinement());
  };
  return helper;
}

}  // namespace rulefuzz
