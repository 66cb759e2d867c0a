#include "tools/cli/delivery.hpp"

#include <fmt/format.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/report/documents.hpp"
#include "tools/report/json.hpp"
#include "tools/report/terminal.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/files.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

void require_replaceable(const Arguments& arguments, const fs::path& file) {
  constexpr std::size_t kLongestReport = 1024 * kMiB;
  if (arguments.has("--force") || !fs::is_regular_file(file) || file.parent_path() == "/dev" ||
      fs::file_size(file) == 0)
    return;
  if (fs::file_size(file) > kLongestReport || !report::is_as_written(read_file(file, kLongestReport)))
    throw InputError(file.string() + " exists, and is not a report as rulefuzz wrote it; pass --force to replace it");
}

void require_writable(const char* option, const fs::path& file) {
  try {
    const fs::path folder = fs::weakly_canonical(fs::absolute(file)).parent_path();
    fs::create_directories(folder);
    const TempFolder trial(folder);
  } catch (const std::runtime_error&) {
    throw InputError(with_errno(fmt::format("{}: cannot write {}", option, file.string())));
  }
}

void write_feedback(const Arguments& arguments, const report::Report& report, const report::Locale& locale,
                    std::vector<std::string>& failures) {
  const fs::path folder = arguments.word("--feedback");
  std::map<std::string, int> uses;  // Some file systems ignore letter case.
  for (const report::Student& student : report::students_of(report)) {
    const std::string name = safe_file_name(student.name);
    const int use = ++uses[lower_case(name)];
    const fs::path file = folder / (name + (use > 1 ? fmt::format("-{}", use) : "") + ".html");
    try {
      require_replaceable(arguments, file);
      replace_file(file, report::to_feedback(report, student, locale));
    } catch (const std::runtime_error& error) {
      failures.emplace_back(error.what());
    }
  }
  log::info("a page for each student is in {}", folder.string());
}

}  // namespace

void check_report_files(const Arguments& arguments) {
  style_for(arguments);
  for (const char* option : {"--html", "--csv", "--junit", "--grades"}) {
    if (!arguments.has(option)) continue;
    const fs::path file = arguments.word(option);
    if (file.empty() || fs::is_directory(file)) throw InputError(fmt::format("{} needs the name of a file", option));
    require_replaceable(arguments, file);
    if (!fs::is_other(file) && file.parent_path() != "/dev") require_writable(option, file);
  }
  if (!arguments.has("--feedback")) return;
  const fs::path folder = arguments.word("--feedback");
  if (folder.empty() || (fs::exists(folder) && !fs::is_directory(folder)))
    throw InputError("--feedback needs the name of a folder");
  require_writable("--feedback", folder / "page.html");
}

int deliver(const Arguments& arguments, const report::Report& report) {
  const report::Style style = style_for(arguments);
  std::vector<std::string> failures;
  const auto write = [&](const char* option, const auto& make_text) {
    try {
      if (!arguments.has(option)) return;
      require_replaceable(arguments, arguments.word(option));  // It may have been edited during the run.
      replace_file(arguments.word(option), make_text());
    } catch (const std::runtime_error& error) {
      failures.emplace_back(error.what());
    }
  };
  write("--html", [&] { return report::to_html(report, style.locale); });
  write("--csv", [&] { return report::to_csv(report); });
  write("--grades", [&] { return report::to_grades(report); });
  write("--junit", [&] { return report::to_junit(report); });
  if (arguments.has("--feedback")) write_feedback(arguments, report, style.locale, failures);
  print(arguments.has("--json") ? report::to_json(report) : report::to_text(report, style, arguments.has("--verbose")));
  if (!failures.empty()) throw ToolError(joined(failures, "; "));
  return report.interrupted ? kInterruptedExit : report::exit_code(report);
}

}  // namespace rulefuzz::cli
