// From the command line's words to the jobs' options.
#pragma once

#include "rulefuzz/cli/arguments.hpp"
#include "rulefuzz/formats/suite.hpp"
#include "rulefuzz/jobs/search_options.hpp"

namespace rulefuzz::cli {

judge::JudgeOptions judge_options(const Arguments& arguments);
jobs::SearchOptions search_options(const Arguments& arguments);
/// The problem named, with the limits given.
Problem problem_for(const Arguments& arguments);
formats::ExportOptions export_options(const Arguments& arguments, const fs::path& folder);
void force_vector_target(const Arguments& arguments);

}  // namespace rulefuzz::cli
