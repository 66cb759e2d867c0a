// faults, init and doctor.
#include "rulefuzz/cli/commands.hpp"
#include "rulefuzz/cli/console.hpp"
#include "rulefuzz/cli/options.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/report/json.hpp"
#include "rulefuzz/support/embedded.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/log.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::cli {
namespace {

// Rows of named columns, as JSON or as a table.
void print_listing(const Arguments& arguments, const std::string& key, const std::vector<std::string>& columns,
                   std::vector<std::vector<std::string>> rows) {
  std::vector<report::Fields> objects;
  for (std::vector<std::string>& row : rows) {
    report::Fields& fields = objects.emplace_back();
    for (std::size_t i = 0; i < columns.size(); ++i) {
      fields.emplace_back(columns[i], row[i]);
      row[i] = printable(row[i], true);
    }
  }
  print(arguments.has("--json") ? report::to_json(key, objects) : report::draw_table(rows));
}

}  // namespace

int run_faults(const Arguments& arguments) {
  const Problem problem = problem_for(arguments);
  const report::Locale locale = arguments.has("--json") ? report::Locale{} : style_for(arguments).locale;
  std::vector<std::vector<std::string>> rows;
  for (const Fault& fault : problem.faults) rows.push_back({fault.name, fault.family, locale(fault.description)});
  for (const fs::path& file : problem.wrong_programs) rows.push_back({file.filename(), "wrong", file});
  if (rows.empty()) log::info("this problem lists no `wrong` solutions");
  print_listing(arguments, "faults", {"name", "family", "description"}, rows);
  return 0;
}

int run_init(const Arguments& arguments) {
  const fs::path folder = arguments.word("DIR");
  const std::vector<std::string> names{"problem.toml", "brute.py", "wrong.py"};
  for (const std::string& name : names) {
    if (fs::exists(fs::symlink_status(folder / name)))
      throw InputError((folder / name).string() + " exists already; choose another folder");
  }
  for (const std::string& name : names) replace_file(folder / name, embedded("tools/cli/starter/" + name));
  const std::string manifest = folder / "problem.toml";
  print(
      arguments.has("--json")
          ? report::to_json("", {{{"path", manifest}}})
          : printable(fmt::format("Wrote {0}, with a reference and a wrong solution. Try:\n  rulefuzz check {0} {1}\n",
                                  manifest, (folder / "wrong.py").string())));
  return 0;
}

int run_doctor(const Arguments& arguments) {
  std::vector<std::vector<std::string>> rows;
  for (const judge::Language& language : judge::languages()) {
    const judge::Arguments& command = language.compile.empty() ? language.run : language.compile;
    const auto missing = judge::missing_tool(language);
    const std::string tool =
        !missing && judge::is_tool_name(command[0]) ? " with " + judge::find_tool(command[0])->string() : "";
    const std::string install = language.package.empty() ? "" : ": sudo apt install " + language.package;
    rows.push_back({"language", language.name, missing ? "missing" : "ready",
                    language.title +
                        (language.extensions.empty() ? "" : " (" + joined(language.extensions, " ") + ")") +
                        (missing ? " needs " + *missing + install : tool)});
  }
  bool can_confine = false;
  for (const judge::Confinement confinement : {judge::Confinement::bubblewrap, judge::Confinement::landlock}) {
    const auto why = judge::why_unusable(confinement);
    rows.push_back({"confinement", judge::name_of(confinement), why ? "missing" : "ready",
                    why.value_or(can_confine ? "" : "in use")});
    can_confine = can_confine || !why;
  }
  for (const std::string& target : optimized::targets())
    rows.push_back({"target", target, "ready", target == optimized::current_target() ? "in use" : ""});
  rows.push_back({"cache", "builds", "ready", judge::build_cache().root()});
  print_listing(arguments, "items", {"kind", "name", "state", "details"}, rows);
  return can_confine ? 0 : 3;
}

}  // namespace rulefuzz::cli
