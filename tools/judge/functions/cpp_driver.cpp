// The driver of a C++ function. It is the last initializer of the file, so a main of the user's own never runs.
#include <fmt/core.h>

#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

std::string cpp_arguments(const Method& method) {
  std::vector<std::string> all;
  for (std::size_t place = 0; place < method.parameters.size(); ++place)
    all.push_back(fmt::format("rulefuzz_call[{}]", place));
  return joined(all, ", ");
}

// A Call that is given a result by the comma writes that.
std::string cpp_statements(const Function& function) {
  const std::string call = fmt::format("{}({})", function.entry().name, cpp_arguments(function.entry()));
  if (!function.is_a_stream) {
    return fmt::format("rulefuzz::Call rulefuzz_call(rulefuzz_input());\n({}{}, rulefuzz_call).end_function();\n",
                       function.owner.empty() ? "::" : "(new " + function.owner + "())->", call);
  }
  std::string text = fmt::format(
      "rulefuzz::Stream rulefuzz_call;\nauto* rulefuzz_subject = new {};\nwhile (rulefuzz_call.advance()) {{\n", call);
  for (auto method = function.methods.begin() + 1; method != function.methods.end(); ++method)
    text += fmt::format("if (rulefuzz_call.is(\"{0}\")) (rulefuzz_subject->{0}({1}), rulefuzz_call).end_step(); else\n",
                        method->name, cpp_arguments(*method));
  return text + "rulefuzz_call.refuse();\n}\n";
}

}  // namespace

void drive_cpp(const Function& function, Recipe& recipe) {
  std::string& source = recipe.files.at(recipe.language.source);
  Arguments& command = recipe.language.compile;
  if (function.has_usual_imports()) append(command, {"-include", "bits/stdc++.h", "-DRULEFUZZ_USUAL_IMPORTS"});
  append(command, {"-include", "{kit}/function.h", "{kit}/function_io.o"});
  const std::vector<Token> tokens = tokens_of(source);
  for (const auto& [name, header] : {std::pair("ListNode", "{kit}/list_node.h"), {"TreeNode", "{kit}/tree_node.h"}}) {
    if (find_tokens(tokens, name) && !defines_class(tokens, name)) append(command, {"-include", header});
  }
  source +=
      fmt::format("\n#line 1 \"{}\"\nstatic const bool rulefuzz_has_run = [] {{\n{}return rulefuzz_finish();\n}}();\n",
                  kDriverName, cpp_statements(function));
}

}  // namespace rulefuzz::judge
