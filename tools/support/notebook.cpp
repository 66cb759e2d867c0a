#include "tools/support/notebook.hpp"

#include "tools/support/errors.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// Within brackets, a line that starts with % or != goes on with an expression.
bool is_for_jupyter(std::string_view line) {
  line = trimmed(line);
  return line.size() > 1 && contains("%!", line.substr(0, 1)) && line[1] != ' ' && line[1] != '=' && line[1] != '(';
}

}  // namespace

std::string code_of_notebook(const std::string& text) {
  std::string code;
  try {
    const Json notebook = parse_json(text);
    const std::string language = notebook.value(Json::json_pointer("/metadata/kernelspec/language"), "python");
    if (lower_case(language) != "python")
      throw InputError("it is a notebook in " + language + ", and only Python's are run");
    for (const Json& cell : notebook.at("cells")) {
      if (cell.at("cell_type") != "code") continue;
      const Json& source = cell.at("source");
      const std::string whole =
          source.is_array() ? joined(source.get<std::vector<std::string>>(), "") : source.get<std::string>();
      for (const std::string_view line : lines_of(whole))
        code.append(is_for_jupyter(line) ? "# " : "").append(line) += '\n';
    }
  } catch (const Json::exception& error) {
    throw InputError(std::string("it is no notebook that can be read: ") + error.what());
  }
  return code;
}

}  // namespace rulefuzz
