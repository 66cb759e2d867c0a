#include "tools/check/submissions.hpp"

#include <fnmatch.h>
#include <algorithm>
#include <set>

#include "tools/check/hand_in.hpp"
#include "tools/judge/companions.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/report/students.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

using enum HandIn::Kind;
using Entries = std::vector<Submission>;

std::string lower_name(const HandIn& tree) { return lower_case(fs::path(tree.entry.name).filename()); }

bool is_for_builds(const HandIn& tree) {
  return tree.kind == folder && is_one_of(lower_name(tree), "build out target debug release x64 obj dist venv env");
}

bool is_part_of_a_project(const HandIn& tree) {
  return is_for_builds(tree) ||
         (tree.kind == folder &&
          is_one_of(lower_name(tree),
                    "src bin doc docs test tests data input inputs res resources lib include images img samples"));
}

const judge::Language* language_of(const Submission& entry) {
  return entry.refusal.empty() ? judge::guess_language(entry.file) : nullptr;
}

bool is_compiled(const Submission& entry) {
  return language_of(entry) != nullptr && !language_of(entry)->adapter().has_source;
}

bool is_a_unit_test(const Submission& entry) {
  return entry.refusal.empty() && contains(lower_case(entry.file.stem()), "test") &&
         (contains_any(read_start(entry.file, judge::kMaxSourceBytes),
                       {"unittest", "pytest", "def test_", "org.junit", "gtest/", "node:test", "catch2", "doctest"}));
}

void collect(const HandIn& tree, HandIn::Kind wanted, Entries& entries) {
  if (tree.kind == wanted) entries.push_back(tree.entry);
  for (const HandIn& part : tree.inner) collect(part, wanted, entries);
}

// A file that another one uses is a part of that. Of two that use each other, the first with a main function leads.
Entries without_parts(Entries programs, const fs::path& home) {
  std::map<fs::path, std::vector<fs::path>> used_by;
  for (Submission& entry : programs) {
    entry.home = home;
    if (language_of(entry) != nullptr && programs.size() > 1)
      used_by[fs::canonical(entry.file)] = judge::companions_of(entry.file, *language_of(entry), home);
  }
  const auto rank = [](const fs::path& file) {
    return std::tuple(!judge::has_main(read_start(file, judge::kMaxSourceBytes)), lower_case(file.stem()) != "main",
                      file);
  };
  std::set<fs::path> parts;
  for (const auto& [user, used] : used_by) {
    for (const fs::path& part : used) {
      const bool is_mutual = used_by.contains(part) && std::ranges::count(used_by.at(part), user) > 0;
      if (!is_mutual || rank(user) < rank(part)) parts.insert(part);
    }
  }
  std::erase_if(programs, [&](const Submission& entry) {
    return entry.refusal.empty() && parts.contains(fs::canonical(entry.file));
  });
  return programs;
}

// The programs of one person. Each zip among them is unpacked elsewhere, and is a home of its own.
Entries programs_of(const HandIn& tree) {
  Entries own;
  Entries built;
  Entries zipped;
  const std::function<void(const HandIn&, bool)> visit = [&](const HandIn& part, bool is_built) {
    if (part.kind == folder && !is_within(part.entry.file, tree.entry.file)) {
      std::ranges::move(programs_of(part), std::back_inserter(zipped));
      return;
    }
    if (part.kind == program) (is_built || is_compiled(part.entry) ? built : own).push_back(part.entry);
    for (const HandIn& next : part.inner) visit(next, is_built || is_for_builds(next));
  };
  visit(tree, false);
  if (!std::ranges::all_of(own, is_a_unit_test)) std::erase_if(own, is_a_unit_test);
  Entries programs = without_parts(own.empty() && zipped.empty() ? built : own, tree.entry.file);
  std::ranges::move(zipped, std::back_inserter(programs));
  return programs;
}

// One row for someone whose files hold no program; none for a folder of headers or tests.
Entries excuse_of(const HandIn& tree) {
  Entries files;
  collect(tree, unusable, files);
  if (!files.empty()) return {files.front()};
  collect(tree, paperwork, files);
  const auto is_writing = [](const Submission& entry) {
    return is_one_of(lower_extension(entry.file), ".md .class .o .sln .vcxproj");
  };
  if (std::ranges::none_of(files, is_writing)) return {};
  Submission row = tree.entry;
  row.refusal = "it holds no source file";
  return {row};
}

// A folder of people's folders, such as one section of a course.
bool holds_people(const HandIn& tree) {
  const auto is_person = [](const HandIn& part) {
    return part.kind == folder && !is_part_of_a_project(part) && part.count(program) > 0;
  };
  return std::ranges::count(tree.inner, program, &HandIn::kind) == 0 && std::ranges::any_of(tree.inner, is_person) &&
         std::ranges::count_if(
             tree.inner, [](const HandIn& part) { return part.kind == folder && !is_part_of_a_project(part); }) > 1;
}

Entries rows_of_class(const HandIn& tree);

Entries rows_of_person(const HandIn& tree) {
  Entries programs = tree.count(program) == 0 ? excuse_of(tree) : programs_of(tree);
  const bool is_one_project = programs.size() == 1 && tree.count(program) > 1;
  if (!is_one_project && holds_people(tree)) return rows_of_class(tree);
  for (Submission& entry : programs) entry.hand_in = tree.entry.name;
  return programs;
}

// Each file and folder is one person's.
Entries rows_of_class(const HandIn& tree) {
  Entries loose;
  for (const HandIn& part : tree.inner) {
    if (part.kind == program) loose.push_back(part.entry);
  }
  loose = without_parts(loose, "");
  const auto has_stem_of = [](const HandIn& part) {
    return [&part](const Submission& entry) { return entry.file.stem() == part.entry.file.stem(); };
  };
  Entries rows;
  for (const HandIn& part : tree.inner) {
    if (part.kind == folder && (part.count(program) > 0 || !is_part_of_a_project(part)))
      std::ranges::move(rows_of_person(part), std::back_inserter(rows));
    if (part.kind == program) {
      std::ranges::copy_if(loose, std::back_inserter(rows),
                           [&](const Submission& entry) { return entry.file == part.entry.file; });
    }
    if (part.kind == unusable && std::ranges::none_of(loose, has_stem_of(part))) rows.push_back(part.entry);
  }
  return rows;
}

// What is given may be a class, wrapped in folders or not, or a single project.
Entries rows_of(const HandIn& tree) {
  const auto is_content = [](const HandIn& part) { return part.kind != paperwork; };
  const auto first = std::ranges::find_if(tree.inner, is_content);
  if (std::ranges::count_if(tree.inner, is_content) == 1 && first->kind == folder && first->count(program) > 0)
    return rows_of(*first);
  const auto is_someone_else = [](const HandIn& part) {
    return part.kind == unusable || (part.kind == folder && part.count(program) == 0 && !is_part_of_a_project(part));
  };
  constexpr std::size_t kMostFilesOfAProject = 40;
  if (tree.count(program) > 1 && tree.count(program) <= kMostFilesOfAProject &&
      std::ranges::none_of(tree.inner, is_someone_else)) {
    Entries all;
    for (const HandIn& part : tree.inner) {
      if (!is_for_builds(part)) collect(part, program, all);
    }
    if (Entries project = without_parts(all, tree.entry.file); all.size() > 1 && project.size() == 1) return project;
  }
  return rows_of_class(tree);
}

void name_students(Entries& entries) {
  std::string shared = entries.front().name;
  for (const Submission& entry : entries) shared.erase(std::ranges::mismatch(shared, entry.name).in1, shared.end());
  for (Submission& entry : entries) entry.student = entry.name.substr(shared.rfind('/') + 1);
}

}  // namespace

std::vector<fs::path> files_handed_in(const fs::path& folder) { return files_below(folder, is_nobodys_work); }

Submissions Submissions::own_of(const Specification& spec) {
  Submissions own;
  for (const Labelled& solution : spec.solutions) {
    const fs::path& file = solution.program.file;
    own.found.push_back({.name = solution.name,
                         .identity = spec.name + "/" + solution.name,
                         .file = file,
                         .home = solution.program.home,
                         .label = solution});
  }
  if (own.found.empty()) throw InputError("PATH is required: " + spec.name + " lists no solutions of its own to judge");
  return own;
}

void Submissions::keep_only(const std::string& pattern) {
  // A course site puts a prefix of its own before the name of a file.
  const auto matches = [&](const Submission& entry) {
    const std::string start =
        report::sender_of(entry.name, entry.hand_in).is_named_by_a_site && entry.hand_in.empty() ? "*_" : "*/";
    return fnmatch((start + pattern).c_str(), ("/" + entry.name).c_str(), FNM_CASEFOLD) == 0;
  };
  const auto key_of = [](const Submission& entry) { return report::sender_of(entry.name, entry.hand_in).key; };
  std::set<std::string> served;
  for (const Submission& entry : found) {
    if (matches(entry)) served.insert(key_of(entry));
  }
  if (served.empty()) throw InputError("--main " + pattern + " matches no file");
  Entries kept;
  for (Submission& entry : found) {
    const bool is_matched = matches(entry);
    if (!is_matched && !served.insert(key_of(entry)).second) continue;
    if (!is_matched && entry.refusal.empty()) entry.refusal = "no file of this hand-in matches " + pattern;
    kept.push_back(std::move(entry));
  }
  found = std::move(kept);
}

std::vector<ProgramFile> Submissions::programs() const {
  std::vector<ProgramFile> all;
  for (const Submission& submission : found) {
    if (submission.refusal.empty() && fs::is_regular_file(submission.file))
      all.push_back({.file = submission.file, .home = submission.home});
  }
  return all;
}

Submissions::Submissions(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(path, error)))
      throw InputError("cannot read " + path + ": no such file or folder");
    Submission given{path, fs::weakly_canonical(fs::absolute(path), error), path};
    if (!fs::exists(path, error)) given = {path, fs::absolute(path), path, "it is a link that leads nowhere"};
    if (given.refusal.empty() && lower_extension(path) == ".ipynb") given = with_code_of_notebook(given, unpacked_);
    if (!given.refusal.empty() || (!fs::is_directory(path) && lower_extension(path) != ".zip")) {
      found.push_back(given);
      continue;
    }
    try {
      const HandIn tree = read_hand_in(given, unpacked_);
      // Of several folders, each is one person's, as with `class/*`.
      const Entries rows = paths.size() > 1 ? rows_of_person(tree) : rows_of(tree);
      found.insert(found.end(), rows.begin(), rows.end());
      const std::size_t others = tree.count(paperwork) + tree.count(unusable);
      passed_over += others - std::min<std::size_t>(others, rows.size() - std::min(rows.size(), tree.count(program)));
    } catch (const InputError& refusal) {
      if (paths.size() == 1) throw;
      given.refusal = refusal.what();
      found.push_back(given);
    }
  }
  std::set<std::string> seen;
  std::erase_if(found, [&](const Submission& submission) { return !seen.insert(submission.identity).second; });
  if (found.size() > 1) name_students(found);
  if (found.empty())
    throw InputError("there is no submission in " + joined(paths, ", ") +
                     "; `rulefuzz doctor` lists the file endings known");
}

}  // namespace rulefuzz::jobs
