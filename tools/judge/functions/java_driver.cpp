// The driver of a Java function. It is typed code, as a warm JVM does not put up with reflection.
#include <fmt/core.h>

#include "tools/judge/embedded.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

const std::string kUsualJavaImports =
    "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import "
    "java.util.function.*; import java.util.regex.*; "
    "import java.util.stream.*; import java.math.*; ";

class JavaWriter {
 public:
  explicit JavaWriter(const Function& function) : function_(function) {}

  std::string driver() {
    const std::string statements = function_.is_a_stream ? stream_statements() : call_statements();
    std::string plain;
    if (function_.uses(Type::Kind::linked_list))
      plain += "if (value instanceof ListNode) return RulefuzzLinkedLists.values((ListNode) value);\n";
    if (function_.uses(Type::Kind::tree))
      plain += "if (value instanceof TreeNode) return RulefuzzTrees.values((TreeNode) value);\n";
    return fmt::format(
        "public final class {0} extends RulefuzzJson {{\n"
        "public static void main(java.lang.String[] words) throws Throwable {{ new {0}().drive(); }}\n"
        "java.lang.Object plain(java.lang.Object value) {{\n{1}return value;\n}}\n"
        "void call(java.util.List<?> given) throws Throwable {{\n{2}}}\n{3}}}\n",
        kDriverName, plain, statements, readers_);
  }

 private:
  std::string reading(const Type& type, const std::string& value) {
    using enum Type::Kind;
    switch (type.kind) {
      case boolean: return "(Boolean) " + value;
      case integer:
        if (type.bits == 0) return "new java.math.BigInteger(" + value + ".toString())";
        return fmt::format("({}) whole({})",
                           type.bits == 64   ? "long"
                           : type.bits == 32 ? "int"
                                             : lower_case(type.spelling),
                           value);
      case real: return fmt::format("({}) real({})", lower_case(type.spelling), value);
      case letter: return value + ".toString().charAt(0)";
      case text: return value + ".toString()";
      case linked_list: return "RulefuzzLinkedLists.of(items(" + value + "))";
      case tree: return "RulefuzzTrees.of(items(" + value + "))";
      case list: return list_reader(type) + "(items(" + value + "))";
      default: return value;
    }
  }

  // Returns the name of the method that it adds.
  std::string list_reader(const Type& type) {
    const std::string& spelling = type.spelling;
    const std::string item = reading(type.item.front(), "all.get(i)");
    std::string name = "read" + std::to_string(reader_count_++);
    const bool is_an_array = spelling.ends_with("[]");
    const std::string base = spelling.substr(0, spelling.find_first_of("<["));
    const std::size_t ranks = spelling.find('[', spelling.rfind('>') + 1);
    const std::string made = is_an_array ? base + "[all.size()]" + spelling.substr(ranks + 2)
                                         : (is_one_of(base, "List Collection Iterable") ? "ArrayList" : base) + "<>()";
    readers_ += fmt::format(
        "static {0} {1}(java.util.List<?> all) {{\n{0} made = new {2};\nfor (int i = 0; i < all.size(); i++) "
        "{3};\nreturn made;\n}}\n",
        spelling, name, made, is_an_array ? "made[i] = " + item : "made.add(" + item + ")");
    return name;
  }

  // Declares a0, a1 and so on from `given`, and returns their names.
  std::string arguments_of(const Method& method, std::string& statements) {
    std::vector<std::string> names;
    for (const Parameter& parameter : method.parameters) {
      const std::string place = std::to_string(names.size());
      statements += fmt::format("var a{} = {};\n", place, reading(parameter.type, "given.get(" + place + ")"));
      names.push_back("a" + place);
    }
    return joined(names, ", ");
  }

  static std::string writing(const std::string& value, const Type& type) {
    return fmt::format("write({}, {});\n", value, type.innermost().is_a_node());
  }

  std::string call_statements() {
    const Method& entry = function_.entry();
    std::string statements;
    const std::string call =
        fmt::format("new {}().{}({})", function_.owner, entry.name, arguments_of(entry, statements));
    return statements + (entry.result.kind == Type::Kind::none
                             ? call + ";\n" + writing("a0", entry.parameters.front().type)
                             : writing(call, entry.result));
  }

  std::string stream_statements() {
    std::string statements =
        "java.util.List<?> names = items(given.get(0)), steps = items(given.get(1));\ngiven = items(steps.get(0));\n" +
        function_.owner + " subject;\n{\n";
    const std::string start = arguments_of(function_.entry(), statements);
    statements += fmt::format(
        "subject = new {}({});\n}}\nresult.append(\"[null\");\nfor (int step = 1; step < names.size(); step++) {{\n"
        "given = items(steps.get(step));\nresult.append(',');\n",
        function_.owner, start);
    for (auto method = function_.methods.begin() + 1; method != function_.methods.end(); ++method) {
      statements += fmt::format("if (names.get(step).equals(\"{}\")) {{\n", method->name);
      const std::string call = fmt::format("subject.{}({})", method->name, arguments_of(*method, statements));
      statements += (method->result.kind == Type::Kind::none ? call + ";\n" + writing("null", {})
                                                             : writing(call, method->result)) +
                    "} else\n";
    }
    return statements + "throw new NoSuchMethodError(names.get(step).toString());\n}\nresult.append(']');\n";
  }

  const Function& function_;
  std::string readers_;
  int reader_count_ = 0;
};

}  // namespace

void drive_java(const Function& function, Recipe& recipe) {
  std::string& source = recipe.files.at(recipe.language.source);
  const std::vector<Token> tokens = tokens_of(source);
  const std::size_t package_end = matches(tokens, 0, "package") ? source.find(';', tokens[0].offset) + 1 : 0;
  std::string package;
  for (std::size_t at = 1; at + 1 < tokens.size() && tokens[at + 1].offset < package_end; ++at)
    package += tokens[at].text;
  const std::string heading = package.empty() ? "" : "package " + package + "; ";
  const auto add = [&](const std::string& name, std::string_view text) {
    recipe.files[name + ".java"] = heading + std::string(text);
    recipe.language.compile.push_back(name + ".java");
  };
  const auto add_ours = [&](const std::string& name) { add(name, embedded("tools/judge/inside/" + name + ".java")); };
  add(std::string(kDriverName), kUsualJavaImports + JavaWriter(function).driver());
  add_ours("RulefuzzJson");
  if (function.uses(Type::Kind::linked_list)) add_ours("RulefuzzLinkedLists");
  if (function.uses(Type::Kind::tree)) add_ours("RulefuzzTrees");
  for (const std::string name : {"ListNode", "TreeNode", "Pair"}) {
    const auto is_its_file = [&](const std::string& word) { return word.ends_with("/" + name + ".java"); };
    if (find_tokens(tokens, name) && !defines_class(tokens, name) &&
        std::ranges::none_of(recipe.language.compile, is_its_file))
      add_ours(name);
  }
  if (function.has_usual_imports()) source.insert(package_end, kUsualJavaImports);
  recipe.main_class = (package.empty() ? "" : package + ".") + std::string(kDriverName);
  // They are about programs.
  std::erase_if(recipe.warnings, [](const std::string& warning) {
    return contains_any(warning, {"main method", "the judge needs Main"});
  });
}

}  // namespace rulefuzz::judge
