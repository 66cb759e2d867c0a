// faults and doctor.
#include "rulefuzz/optimized/search.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/options.hpp"
#include "tools/judge/build.hpp"
#include "tools/judge/inherited_limits.hpp"
#include "tools/report/json.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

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
  const Jury jury = jury_for(arguments);
  const report::Locale locale = arguments.has("--json") ? report::Locale{} : style_for(arguments).locale;
  std::vector<std::vector<std::string>> rows;
  for (const Fault& fault : jury.game.faults()) rows.push_back({fault.name, fault.family, locale(fault.description)});
  for (const ProgramFile& program : jury.spec.wrong()) rows.push_back({program.file.filename(), "wrong", program.file});
  if (rows.empty()) log::info("this problem lists no `wrong` solutions");
  print_listing(arguments, "faults", {"name", "family", "description"}, rows);
  return 0;
}

static std::vector<std::string> language_row(const judge::Language& language, std::optional<judge::Confinement> trial) {
  std::string details =
      language.title + (language.extensions.empty() ? "" : " (" + joined(language.extensions, " ") + ")");
  if (const auto missing = judge::missing_tool(language)) {
    const std::string install = language.package.empty() ? "" : ": sudo apt install " + language.package;
    return {"language", language.name, "missing", details + " needs " + *missing + install};
  }
  const std::string& tool = (language.compile.empty() ? language.run : language.compile).front();
  if (judge::is_tool_name(tool)) details += " with " + judge::find_tool(tool)->string();
  if (const auto shim = judge::shim_passed_over(tool))
    details += ", not " + shim->string() + ", a shim that cannot run confined";
  try {
    if (trial) judge::require_working(language, *trial, true);
    return {"language", language.name, "ready", details};
  } catch (const ToolError& error) {
    return {"language", language.name, "broken", details + "; " + error.what()};
  }
}

int run_doctor(const Arguments& arguments) {
  std::vector<std::vector<std::string>> rows(judge::languages().size());
  std::optional<judge::Confinement> in_use;
  for (const judge::Confinement confinement : {judge::Confinement::bubblewrap, judge::Confinement::landlock}) {
    const auto why = judge::why_unusable(confinement);
    rows.push_back(
        {"confinement", judge::name_of(confinement), why ? "missing" : "ready", why.value_or(in_use ? "" : "in use")});
    if (!why && !in_use) in_use = confinement;
  }
  parallel_for(usable_cores(), judge::languages().size(), [&](std::size_t i) {
    rows[i] = language_row(judge::languages()[i], arguments.has("--quick") ? std::nullopt : in_use);
  });
  if (const std::string limits = judge::inherited_limits(); !limits.empty())
    rows.push_back({"limits", "inherited", "tight", limits});
  for (const std::string& target : optimized::targets())
    rows.push_back({"target", target, "ready", target == optimized::current_target() ? "in use" : ""});
  rows.push_back({"cache", "builds", "ready", judge::build_cache().root()});
  print_listing(arguments, "items", {"kind", "name", "state", "details"}, rows);
  const bool has_broken = std::ranges::any_of(rows, [](const auto& row) { return row[2] == "broken"; });
  return in_use && !has_broken ? 0 : 3;
}

}  // namespace rulefuzz::cli
