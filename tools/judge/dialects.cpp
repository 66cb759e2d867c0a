#include "tools/judge/dialects.hpp"

#include <algorithm>
#include <cstring>

#include "tools/judge/habits.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

const std::string kPython2 = "this is Python 2, which rulefuzz does not run; port it to Python 3";

bool has_any(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(text, sign); });
}

// JetBrains' own builds say their version in build.txt. Debian's, which is 1.3, does not.
bool is_old_kotlin(const Language& language) {
  const auto compiler = find_tool(language.compile.at(0));
  return compiler && strverscmp(read_start(installation_of(*compiler) / "build.txt", 16).c_str(), "1.9") < 0;
}

// An unknown member or class may be one of the newer library; an unknown variable is a mistake in any version.
bool may_be_newer_kotlin(const std::string& source, const std::string& compile_error) {
  const std::vector<Token> tokens = tokens_of(source);
  for (const char* syntax : {". . <", "fun interface", "sealed interface", "value class", "data object", ", )"}) {
    if (find_tokens(tokens, syntax)) return true;
  }
  const std::string_view sign = "unresolved reference: ";
  for (std::size_t at = 0; (at = compile_error.find(sign, at)) != std::string::npos;) {
    std::string_view rest = std::string_view(compile_error).substr(at += sign.size());
    const std::string name(take_word(rest));
    if (find_tokens(tokens, ". " + name) || find_tokens(tokens, name + " <") || name.starts_with("build") ||
        is_one_of(name, "UInt ULong DeepRecursiveFunction OptIn"))
      return true;
  }
  return has_any(lower_case(compile_error), {"available since", "experimental", "type inference failed",
                                             "'break' and 'continue' are not allowed in 'when'"});
}

}  // namespace

const Language& dialect_of(const fs::path& file, const Language& language, bool judge_has_pypy) {
  if (language.habits != Habits::python) return language;
  const std::string source = decode_text(read_start(file, kMaxSourceBytes));
  const std::string shebang = source.starts_with("#!") ? source.substr(0, source.find('\n')) : "";
  if (has_any(shebang, {"python2", "pypy2"})) throw InputError(kPython2);
  const std::vector<Token> tokens = tokens_of(source, Comments::hashes);
  const bool asks_for_pypy =
      contains(shebang, "pypy") || find_tokens(tokens, "pypyjit") || find_tokens(tokens, "__pypy__");
  const Language& pypy = language_named("pypy");
  return (asks_for_pypy || judge_has_pypy) && !missing_tool(pypy) ? pypy : language;
}

void require_known_dialect(const Language& language, const std::string& source, const std::string& compile_error) {
  if (language.habits == Habits::python &&
      (has_any(compile_error, {"Missing parentheses in call to", "multiple exception types must be"}) ||
       (contains(source, "raw_input(") && !contains(source, "print("))))
    throw InputError(kPython2);
  if (language.habits == Habits::kotlin && is_old_kotlin(language) && may_be_newer_kotlin(source, compile_error)) {
    throw InputError("it seems to be Kotlin too new for the compiler here; put a current kotlinc-jvm on PATH\n" +
                     compile_error);
  }
}

std::string excuse_for(const std::string& trace) {
  for (const std::string_view line : lines_of(trace)) {
    if (line.starts_with("NameError") && has_any(line, {"'raw_input'", "'xrange'", "'unichr'", "'basestring'"}))
      return kPython2;
    if (line.starts_with("ModuleNotFoundError") ||
        has_any(line, {": Cannot find module", ": Cannot find package", "error while loading shared libraries"}))
      return "it needs something that is not installed: " + std::string(line);
  }
  return "";
}

}  // namespace rulefuzz::judge
