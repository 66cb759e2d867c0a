#include "tools/fuzz/workers.hpp"

#include "tools/fuzz/embedded.hpp"
#include "tools/judge/headers.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

using judge::append;
using judge::Arguments;
using judge::Recipe;

// The compiler is confined, so what it would find in those folders is copied for it.
std::vector<fs::path> include_folders(const Arguments& flags) {
  std::vector<fs::path> folders;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    for (const std::string_view flag : {"-I", "-isystem", "-iquote"}) {
      if (!flags[i].starts_with(flag)) continue;
      const fs::path folder = flags[i] == flag && i + 1 < flags.size() ? flags[i + 1] : flags[i].substr(flag.size());
      if (!fs::is_directory(folder)) throw InputError("--cflags: there is no folder " + folder.string());
      folders.push_back(fs::canonical(folder));
    }
  }
  return folders;
}

Recipe c_library(const fs::path& file, bool is_c, const std::string& declarations, const Arguments& flags) {
  Recipe recipe{{.title = "--impl", .package = "g++", .source = is_c ? "rulefuzz_rule.c" : "rulefuzz_rule.cpp"}};
  const std::string& name = recipe.language.source;
  judge::Headers headers(fs::canonical(file).parent_path(), fs::canonical(file).parent_path());
  headers.trust(include_folders(flags));
  recipe.files[name] = headers.redirect(file, decode_text(read_file(file, judge::kMaxSourceBytes)));
  recipe.files.merge(headers.copies);
  // Declared first, so that a wrong signature is a compile error, and C++ needs no extern "C" of its own.
  recipe.files["rulefuzz_rule.h"] = is_c ? declarations : "extern \"C\" {\n" + declarations + "}\n";
  Arguments& command = recipe.language.compile;
  command = is_c ? Arguments{"gcc", "-std=gnu17"} : Arguments{"g++", "-std=gnu++20"};
  append(command, {"-O2", "-shared", "-fPIC", "-include", "rulefuzz_rule.h", name, "-o", "rule.so"});
  append(command, flags);
  command.emplace_back("-lm");
  return recipe;
}

// The source under another name, with the modules that it uses.
Recipe with_modules(const fs::path& file, const judge::Language& language, const std::string& name) {
  Recipe recipe = judge::recipes_for(file, language, {.leniency = judge::Leniency::helper}).front();
  const std::string source = recipe.files.extract(recipe.language.source).mapped();
  recipe.language.source = name + fs::path(recipe.language.source).extension().string();
  recipe.files[recipe.language.source] = source;
  recipe.language.trivial.clear();
  return recipe;
}

Recipe rust_library(const fs::path& file, const judge::Language& language, const Arguments& flags) {
  Recipe recipe = with_modules(file, language, "rulefuzz_rule");
  recipe.language.compile = {"rustc",   "--edition=2021", "--crate-type=cdylib", "-O", "-Cpanic=abort", "-o",
                             "rule.so", "{source}"};
  append(recipe.language.compile, flags);
  return recipe;
}

Recipe library_caller(const fs::path& library, bool sanitize) {
  Recipe recipe{{.title = "--impl", .package = "g++", .source = "tools/fuzz/inside/impl_worker.cpp"}};
  judge::Language& language = recipe.language;
  language.compile = {"g++", "-std=c++17", "-O2", "-I.", "{source}", "{kit}/fork_server.o", "-o", "Main", "-ldl"};
  for (const std::string& name : {language.source, std::string("tools/fuzz/inside/calls.hpp")})
    recipe.files[name] = embedded(name);
  language.run = {"{box}/Main", library / "rule.so"};
  language.readable = {library};
  if (!sanitize) language.serve = language.run;
  if (!sanitize) return recipe;
  append(language.compile, judge::kSanitizerFlags);
  language.environment = {judge::kSanitizerSettings};
  language.time_factor = 5;
  return recipe;
}

bool exports_as_a_module(const std::string& source) {
  const std::vector<judge::Token> tokens = judge::tokens_of(source);
  return std::ranges::any_of(words_of("{ * function const let var class default async"), [&](std::string_view next) {
    return judge::find_tokens(tokens, "export " + std::string(next)).has_value();
  });
}

Recipe script_caller(const fs::path& file, const judge::Language& language) {
  Recipe recipe = with_modules(file, language, "rulefuzz_rule");
  judge::Language& own = recipe.language;
  own.time_factor = 10;
  if (&language.adapter() == &judge::python_adapter()) {
    recipe.files["impl_worker.py"] = embedded("tools/fuzz/inside/impl_worker.py");
    for (Arguments* command : {&own.run, &own.serve})
      std::ranges::replace(*command, std::string("{box}/{source}"), std::string("{box}/impl_worker.py"));
    return recipe;
  }
  if (exports_as_a_module(recipe.files.at(own.source)) && !own.source.ends_with(".mjs")) {
    recipe.files["rulefuzz_rule.mjs"] = recipe.files.extract(own.source).mapped();
    own.source = "rulefuzz_rule.mjs";
  }
  recipe.files["impl_worker.cjs"] = embedded("tools/fuzz/inside/impl_worker.js");
  own.run = {own.run.front(), "{box}/impl_worker.cjs", "run", "{box}/{source}"};
  own.serve = {own.run.front(), "{box}/impl_worker.cjs", "serve", "{box}/{source}"};
  return recipe;
}

}  // namespace

std::string declarations_of(const std::vector<Function>& functions) {
  std::string text;
  for (const Function& function : functions) text += function.declaration + "\n";
  return text;
}

Worker build_worker(const fs::path& file, const std::vector<Function>& functions, const Arguments& flags,
                    const judge::JudgeOptions& options) {
  if (!fs::is_regular_file(file)) throw InputError("cannot read " + file.string() + ": no such file");
  const judge::Language* const language = judge::guess_language(file);
  const judge::Adapter& adapter = language != nullptr ? language->adapter() : judge::adapter_named("");
  const bool is_c = adapter.is_c_family;
  const bool is_script = &adapter == &judge::python_adapter() || &adapter == &judge::javascript_adapter();
  const bool is_built = read_start(file, 4) == "\177ELF";
  if (!is_c && !is_script && !is_built && &adapter != &judge::rust_adapter())
    throw InputError("--impl takes a C, C++, Rust, Python or JavaScript file, or a shared library");

  Arguments c_flags = options.build.sanitize ? judge::kSanitizerFlags : Arguments{};
  append(c_flags, flags);
  const auto build = [&](Recipe recipe, bool is_worker) {
    for (const Function& function : functions) {
      if (is_worker) recipe.language.run.push_back(function.name);
      if (is_worker && !recipe.language.serve.empty()) recipe.language.serve.push_back(function.name);
    }
    return judge::build({recipe}, options.chosen_confinement());
  };
  judge::Build own = build(is_built ? Recipe{{.title = "--impl", .source = "rule.so"}, {{"rule.so", read_file(file)}}}
                           : is_script ? script_caller(file, *language)
                           : is_c      ? c_library(file, !adapter.is_cpp, declarations_of(functions), c_flags)
                                       : rust_library(file, *language, flags),
                           is_script);
  Worker worker{.compile_error = own.compile_error.value_or(""), .own_name = own.recipe.language.source};
  if (own.compile_error) return worker;
  (is_script ? worker.program : worker.library) = std::move(own);
  if (is_script) return worker;
  worker.program = build(library_caller(worker.library->box.path, options.build.sanitize), true);
  if (worker.program->compile_error) throw ToolError("cannot build the worker: " + *worker.program->compile_error);
  return worker;
}

}  // namespace rulefuzz::fuzzing
