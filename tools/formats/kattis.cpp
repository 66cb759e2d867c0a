#include "tools/formats/kattis.hpp"

#include <fmt/core.h>

#include <yaml-cpp/yaml.h>
#include <algorithm>

#include "tools/formats/embedded.hpp"
#include "tools/formats/validator_source.hpp"
#include "tools/judge/headers.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::formats {
namespace {

std::string tex_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (contains("#$%&_{}", {&c, 1})) escaped += '\\';
    escaped += c == '\\'  ? "\\textbackslash{}"
               : c == '^' ? "\\^{}"
               : c == '~' ? "\\~{}"
               : c == '<' ? "$<$"
               : c == '>' ? "$>$"
                          : std::string(1, c);
  }
  return escaped;
}

std::string plain_statement(const Problem& problem) {
  if (!problem.spec.statement.empty()) return problem.spec.statement;
  return "This problem has no statement yet.\n\n# Input\n\n" + replaced(problem.spec.input, "\n", "\n\n") + "\n";
}

// Lines that start with # are headings.
std::string tex_statement(const Problem& problem) {
  const std::string statement = plain_statement(problem);
  std::string text =
      contains(statement, "\\problemname") ? "" : "\\problemname{" + tex_escaped(problem.spec.title) + "}\n\n";
  if (problem.spec.statement_is_tex) return text + statement;
  for (const std::string_view line : lines_of(statement)) {
    const std::size_t start = line.find_first_not_of('#');
    text += start > 0 && start != std::string_view::npos
                ? "\\section*{" + tex_escaped(trimmed(line.substr(start))) + "}\n"
                : tex_escaped(line) + "\n";
  }
  return text;
}

std::string problem_yaml(const Problem& problem) {
  const std::string id = sha256("rulefuzz " + problem.spec.name);
  YAML::Node yaml;

  yaml["uuid"] = fmt::format("{}-{}-4{}-8{}-{}", id.substr(0, 8), id.substr(8, 4), id.substr(12, 3), id.substr(15, 3),
                             id.substr(18, 12));
  // The licence of a user's problem is theirs to state.
  if (problem.spec.reference.empty()) {
    yaml["license"] = "cc0";
    yaml["rights_owner"] = "The rulefuzz authors";
  }
  yaml["limits"]["memory"] = problem.spec.limits.memory_mib;
  const std::string flags = (problem.spec.ignores_case ? "" : "case_sensitive") +
                            (problem.spec.tolerance ? fmt::format(" float_tolerance {}", *problem.spec.tolerance) : "");
  if (!problem.spec.checker.empty()) yaml["validation"] = "custom";
  if (problem.spec.checker.empty() && !flags.empty()) yaml["validator_flags"] = std::string(trimmed(flags));
  YAML::Emitter emitter;
  // Quoted, or a name such as 1000 would be a number.
  emitter << YAML::BeginMap << "name" << YAML::DoubleQuoted << printable(problem.spec.title, true);
  for (const auto& entry : yaml) emitter << entry.first << entry.second;
  emitter << YAML::EndMap;
  return emitter.c_str() + std::string("\n");
}

bool is_cpp(const fs::path& file) {
  const judge::Language* language = judge::guess_language(file);
  return language != nullptr && language->habits == judge::Habits::cpp;
}

void add_testlib_program(const fs::path& file, const std::string& folder, FileSet& files) {
  judge::Headers headers(fs::canonical(file).parent_path(), fs::canonical(file).parent_path());
  std::string source = headers.redirect(file, decode_text(read_file(file)));
  for (const auto& [name, header] : headers.copies) files[folder + name] = header;
  // Only a real main() may end without a return.
  const std::vector<judge::Token> tokens = judge::tokens_of(source);
  const auto main = judge::find_tokens(tokens, "int main (");
  if (!main) throw InputError(file.string() + " has no `int main(`");
  const std::size_t close = judge::closing_bracket(tokens, *main + 2).value_or(*main + 2);
  for (std::size_t i = close + 1, depth = 0; i < tokens.size(); ++i) {
    depth += tokens[i].text == "{" ? 1 : 0;
    if (tokens[i].text != "}" || --depth > 0) continue;
    source.insert(tokens[i].offset, "return 0;\n");
    break;
  }
  if (close <= *main + 4)
    source.replace(tokens[*main + 2].offset, tokens[close].offset - tokens[*main + 2].offset, "(int, char**");
  files[folder + "program.cpp"] = source.insert(tokens[*main + 1].offset, "testlib_");
  files[folder + "adapter.cpp"] = embedded("tools/formats/inside/testlib_adapter.cpp");
}

std::string folder_for(Verdict verdict) {
  return verdict == Verdict::WA ? "wrong_answer" : verdict == Verdict::TLE ? "time_limit_exceeded" : "run_time_error";
}

// Kattis allows few characters in a name, and javac needs the name of the public class.
void add_solution(const SourceFile& source, const std::string& folder, FileSet& files) {
  const fs::path name(source.name);
  std::string stem = name.stem();
  std::ranges::replace_if(
      stem, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; }, '_');
  const std::string extension = lower_extension(name);
  for (int copy = 1;; ++copy) {
    const std::string unique = "submissions/" + folder + "/" + (stem.starts_with('_') ? "s" : "") + stem +
                               (copy > 1 ? std::to_string(copy) : "");
    if (files.emplace(extension == ".java" ? unique + "/" + stem + extension : unique + extension, source.text).second)
      return;
  }
}

}  // namespace

void check_packageable(const Problem& problem) {
  if (problem.spec.input.empty() && (problem.spec.validator.empty() || !is_cpp(problem.spec.validator))) {
    throw InputError("a Kattis package needs an input validator: give `input`, or a `validator` in C++");
  }
  if (!problem.spec.checker.empty() && !is_cpp(problem.spec.checker))
    throw InputError("a Kattis package can carry a `checker` only in C++");
}

FileSet kattis_files(const Problem& problem, const Manifest& manifest, const std::vector<Solution>& rejected) {
  const std::string seconds = fmt::format("{:g}\n", problem.spec.limits.seconds);
  FileSet files{{"problem.yaml", problem_yaml(problem)},
                {"problem_statement/problem.en.tex", tex_statement(problem)},
                {".timelimit", seconds}};
  if (manifest.format == Format::domjudge) {
    files["domjudge-problem.ini"] = "timelimit = " + seconds;
    files["problem.txt"] = problem.spec.title + "\n\n" + plain_statement(problem);
  }
  if (!problem.spec.input.empty()) files["input_validators/validate.cpp"] = validator_source(problem.spec.input);
  if (!problem.spec.validator.empty() && is_cpp(problem.spec.validator))
    add_testlib_program(problem.spec.validator, "input_validators/testlib/", files);
  if (!problem.spec.checker.empty()) add_testlib_program(problem.spec.checker, "output_validators/checker/", files);

  for (const SourceFile& source : problem.game.accepted) add_solution(source, "accepted", files);
  // A brute force would set the time limit, so it stands in only where there is no other.
  for (const fs::path& file :
       problem.spec.accepted.empty() ? std::vector{problem.spec.reference} : problem.spec.accepted) {
    if (!file.empty()) add_solution({file.filename(), decode_text(read_file(file))}, "accepted", files);
  }
  for (const auto& entry : problem.game.wrong) {
    const auto rejects_it = [&](const ListedCase& listed) {
      return listed.notes.rejects && std::ranges::count(*listed.notes.rejects, entry.first) > 0;
    };
    if (std::ranges::any_of(manifest.cases, rejects_it)) add_solution(entry.second, "wrong_answer", files);
  }
  for (const auto& [source, verdict] : rejected) {
    add_solution(source, folder_for(verdict), files);
  }
  return files;
}

std::vector<Solution> rejected_solutions(const Problem& problem, const fs::path& package) {
  std::vector<Solution> solutions;
  for (const fs::path& file : files_below(package, is_clutter)) {
    for (const Verdict verdict : {Verdict::WA, Verdict::TLE, Verdict::RE}) {
      if (!contains(file.string(), "submissions/" + folder_for(verdict) + "/") ||
          problem.game.wrong.contains(file.stem()))
        continue;
      solutions.push_back({{file.filename(), read_file(file)}, verdict});
    }
  }
  return solutions;
}

}  // namespace rulefuzz::formats
