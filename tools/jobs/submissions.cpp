#include "rulefuzz/jobs/submissions.hpp"

#include <set>

#include "rulefuzz/jobs/store.hpp"
#include "rulefuzz/judge/languages.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"
#include "rulefuzz/support/zip.hpp"

namespace rulefuzz::jobs {
namespace {

// A course site's zip may hold a zip from each student.
constexpr int kDeepestZip = 2;

bool is_inside(const fs::path& file, const fs::path& folder) {
  std::error_code error;
  return fs::canonical(file, error).string().starts_with((fs::canonical(folder) / "").string());
}

}  // namespace

std::vector<fs::path> files_handed_in(const fs::path& folder) {
  return files_below(folder, [](const fs::path& path) { return is_clutter(path) || is_output_folder(path); });
}

Submissions::Submissions(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw InputError("cannot read " + path + ": no such file or folder");
    const Submission given{path, fs::weakly_canonical(fs::absolute(path)), path};
    if (fs::is_directory(path)) {
      add_folder(given, 0);
    } else if (lower_extension(path) == ".zip") {
      add_zip(given, 1);
    } else {
      found.push_back(given);
    }
  }
  std::set<std::string> seen;
  std::erase_if(found, [&](const Submission& submission) { return !seen.insert(submission.identity).second; });
  if (found.empty())
    throw InputError("there is no submission in " + joined(paths, ", ") +
                     "; `rulefuzz doctor` lists the file endings known");
}

void Submissions::add_folder(const Submission& folder, int zip_depth) {
  for (const fs::path& file : files_handed_in(folder.file)) {
    const std::string relative = file.lexically_relative(folder.file);
    Submission entry{fs::path(folder.name) / to_utf8(relative), fs::path(folder.identity) / relative, file};
    const bool is_zip = lower_extension(file) == ".zip" && zip_depth < kDeepestZip;
    if (is_clutter(file) || !fs::is_regular_file(file) || (!is_zip && judge::guess_language(file) == nullptr)) {
      ++passed_over;
      continue;
    }
    try {
      // A compiler's message would show what such a link points to.
      if (fs::is_symlink(file) && !is_inside(file, folder.file))
        throw InputError("it is a link to a file outside the folder");
      is_zip ? add_zip(entry, zip_depth + 1) : found.push_back(entry);
    } catch (const InputError& error) {
      entry.refusal = replaced(error.what(), file.string(), "it");
      found.push_back(entry);
    }
  }
}

void Submissions::add_zip(const Submission& zip, int zip_depth) {
  if (unpacked_bytes_ > kMaxUnpackedBytes)
    throw InputError("the zips together unpack to more than the limit of 1024 MiB");
  const fs::path folder = unpacked_.emplace_back().path();
  unzip(zip.file, folder);
  unpacked_bytes_ += bytes_below(folder);
  add_folder({zip.name, zip.identity, folder}, zip_depth);
}

}  // namespace rulefuzz::jobs
