#include "tools/fuzz/impl.hpp"

#include "tools/fuzz/embedded.hpp"
#include "tools/judge/headers.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

constexpr judge::Limits kBatchLimits{.seconds = 2, .memory_mib = 2048};

judge::Recipe library_recipe(const fs::path& file, const std::string& declarations, const judge::Arguments& flags) {
  judge::Recipe recipe{{.title = "--impl", .package = "g++"}};
  if (read_start(file, 4) == "\177ELF") {
    recipe.files["rule.so"] = read_file(file);
    return recipe;
  }
  const judge::Language* language = judge::guess_language(file);
  if (language == nullptr || (language->habits != judge::Habits::c && language->habits != judge::Habits::cpp))
    throw InputError("--impl takes a C or C++ file, or a shared library");
  const bool is_c = language->habits == judge::Habits::c;
  const std::string name = is_c ? "rule.c" : "rule.cpp";
  judge::Headers headers(fs::canonical(file).parent_path(), fs::canonical(file).parent_path());
  recipe.files[name] = headers.redirect(file, decode_text(read_file(file, judge::kMaxSourceBytes)));
  recipe.files.merge(headers.copies);
  // Declared first, so that a wrong signature is a compile error, and C++ needs no extern "C" of its own.
  recipe.files["rulefuzz_rule.h"] = is_c ? declarations : "extern \"C\" {\n" + declarations + "}\n";
  recipe.language.source = name;
  judge::Arguments& command = recipe.language.compile;
  command = is_c ? judge::Arguments{"gcc", "-std=gnu17"} : judge::Arguments{"g++", "-std=gnu++20"};
  command.insert(command.end(), {"-O2", "-shared", "-fPIC", "-include", "rulefuzz_rule.h", name, "-o", "rule.so"});
  command.insert(command.end(), flags.begin(), flags.end());
  command.emplace_back("-lm");
  return recipe;
}

judge::Recipe worker_recipe(const fs::path& library, const std::vector<Function>& functions, bool sanitize) {
  judge::Recipe recipe{{.title = "--impl", .package = "g++", .source = "tools/fuzz/inside/impl_worker.cpp"}};
  recipe.language.compile = {"g++", "-std=c++17", "-O2", "-I.", "{source}", "-o", "Main", "-ldl"};
  for (const std::string& name : {recipe.language.source, std::string("tools/fuzz/inside/calls.hpp")})
    recipe.files[name] = embedded(name);
  recipe.language.run = {"{box}/Main", library / "rule.so"};
  for (const Function& function : functions) recipe.language.run.push_back(function.name);
  recipe.language.readable = {library};
  if (!sanitize) return recipe;
  std::ranges::copy(judge::kSanitizerFlags, std::back_inserter(recipe.language.compile));
  recipe.language.environment = {judge::kSanitizerSettings};
  recipe.language.time_factor = 5;
  return recipe;
}

}  // namespace

std::string declarations_of(const std::vector<Function>& functions) {
  std::string text;
  for (const Function& function : functions) text += function.declaration + "\n";
  return text;
}

Impl::Impl(const fs::path& file, std::vector<Function> functions, const judge::Arguments& flags,
           const judge::JudgeOptions& options)
    : functions_(std::move(functions)) {
  if (!fs::is_regular_file(file)) throw InputError("cannot read " + file.string() + ": no such file");
  const judge::Confinement confinement = options.chosen_confinement();
  judge::Arguments all_flags = options.build.sanitize ? judge::kSanitizerFlags : judge::Arguments{};
  all_flags.insert(all_flags.end(), flags.begin(), flags.end());
  library_ = judge::build({library_recipe(file, declarations_of(functions_), all_flags)}, confinement);
  if (library_.compile_error) {
    compile_error =
        replaced(*library_.compile_error, library_.recipe.language.source + ":", file.filename().string() + ":");
    return;
  }
  judge::Build built =
      judge::build({worker_recipe(library_.box.path, functions_, options.build.sanitize)}, confinement);
  if (built.compile_error) throw ToolError("cannot build the worker: " + *built.compile_error);
  worker_ = std::make_unique<judge::Program>(std::move(built), options, kBatchLimits);
  Calls listing;
  const Outcome<std::string> listed = run(listing.begin(kListFunctions, 0));
  if (listed.status != Verdict::AC || listed.result.size() < functions_.size() * sizeof(std::int32_t))
    throw InputError("cannot load " + file.string() + ": " +
                     replaced(listed.detail, library_.box.path.string() + "/rule.so: ", ""));
  for (Results results(listed.result); is_defined_.size() < functions_.size();)
    is_defined_.push_back(results.next() != 0);
}

int Impl::number_of(const Function& function) const {
  return static_cast<int>(std::ranges::find(functions_, function.name, &Function::name) - functions_.begin());
}

Outcome<std::string> Impl::run(const Calls& calls) const {
  return worker_->run_cold(
      {reinterpret_cast<const char*>(calls.words.data()), calls.words.size() * sizeof calls.words[0]});
}

}  // namespace rulefuzz::fuzzing
