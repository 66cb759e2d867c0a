// From the command line's words to the jobs' options.
#pragma once

#include "tools/cli/arguments.hpp"
#include "tools/cli/naming_problems.hpp"
#include "tools/formats/suite.hpp"
#include "tools/search/search_options.hpp"

namespace rulefuzz::cli {

judge::JudgeOptions judge_options(const Arguments& arguments);
jobs::SearchOptions search_options(const Arguments& arguments);

formats::ExportOptions export_options(const Arguments& arguments, const fs::path& folder);
void force_vector_target(const Arguments& arguments);

}  // namespace rulefuzz::cli
