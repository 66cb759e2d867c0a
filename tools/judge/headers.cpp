#include "tools/judge/headers.hpp"

#include <algorithm>

#include "tools/judge/recipes.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr std::size_t kMostHeaders = 2000;

// A compiler's message shows what it reads, so a file that is not code is never taken.
bool is_header(const fs::path& file, bool may_have_main) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return false;
  const std::string ending = lower_extension(fs::canonical(file));
  if (is_one_of(ending, ".h .hpp .hh .hxx .inc .inl .ipp .tcc")) return true;
  const std::string text = read_start(file, 1 << 18);
  if (is_one_of(ending, ".c .cc .cpp .cxx")) return may_have_main || !has_main(text);
  return ending.empty() && !contains(text, {"\0", 1}) &&
         (contains(text, "#pragma") || contains(text, "#ifndef") || contains(text, "#include") ||
          contains(text, "namespace"));
}

bool is_systems(const std::string& name) {
  return is_one_of(name.substr(0, name.find('/')), "bits sys ext tr1 tr2") ||
         fs::exists(fs::path("/usr/include") / name);
}

// A library's own tests do not make it someone's submission.
bool holds_a_program(const fs::path& folder) {
  const auto is_aside = [](const fs::path& inner) {
    return is_clutter(inner) || is_one_of(inner.filename().string(), "test tests verify example examples tools");
  };
  return std::ranges::any_of(files_below(folder, is_aside), [](const fs::path& file) {
    return is_one_of(lower_extension(file), ".c .cc .cpp .cxx") && has_main(read_start(file, 1 << 18));
  });
}

}  // namespace

Headers::Headers(const fs::path& source_folder, const fs::path& home, const FileSet* supplied)
    : folder_(fs::canonical(source_folder)), home_(home.empty() ? home : fs::canonical(home)), supplied_(supplied) {
  for (const char* variable : {"CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "CPATH"}) {
    for (const fs::path& folder : path_list(from_environment(variable))) {
      if (fs::is_directory(folder) && !is_within(fs::canonical(folder), "/usr/include"))
        search_path_.push_back(fs::canonical(folder));
    }
  }
}

void Headers::trust(const std::vector<fs::path>& folders) {
  search_path_.insert(search_path_.begin(), folders.begin(), folders.end());
  is_trusted_ = true;
}

std::optional<fs::path> Headers::find(const fs::path& includer, const std::string& name, bool is_quoted) const {
  if (name.empty() || name[0] == '/' || name.size() > 250) return std::nullopt;
  std::vector<fs::path> folders;
  if (is_quoted) folders.push_back(includer.parent_path());
  if (is_quoted || !is_systems(name)) {
    // A library is mostly kept beside the source, or beside its folder.
    const bool may_be_near = is_quoted || contains(name, "/") || contains(name, ".");
    if (may_be_near) folders.push_back(folder_);
    if (may_be_near && !home_.empty()) folders.insert(folders.end(), {home_, home_ / "include"});
    folders.insert(folders.end(), search_path_.begin(), search_path_.end());
    if (contains(name, "/")) folders.push_back(folder_.parent_path());
  }
  for (const fs::path& folder : folders) {
    if (is_header(folder / name, is_trusted_)) return fs::canonical(folder / name);
  }
  return std::nullopt;
}

fs::path Headers::place_of(const fs::path& header) const {
  if (is_within(header, folder_)) return header.lexically_relative(folder_);
  // Named by content, so that the same files give the same build wherever they lie.
  return fs::path("included") / sha256(read_start(header, kMaxSourceBytes)).substr(0, 8) / header.filename();
}

void Headers::require_not_anothers(const fs::path& header, const std::string& name) const {
  if (is_trusted_ || (!home_.empty() && is_within(header, home_))) return;
  // The outermost folder that holds the header and not the source; on the search path, the library's own.
  fs::path branch;
  for (fs::path outer = header.parent_path(); !is_within(folder_, outer); outer = outer.parent_path()) {
    if (std::ranges::count(search_path_, outer) > 0) break;
    branch = outer;
  }
  if (!branch.empty() && holds_a_program(branch))
    throw InputError("it includes " + name + ", which lies in the folder of another program");
}

// Where the header's copy lies. Nothing for one of the system's.
std::optional<fs::path> Headers::copy_of(const fs::path& includer, const std::string& name, bool is_quoted) {
  const std::optional<fs::path> header = find(includer, name, is_quoted);
  if (!header) {
    const std::string last = fs::path(name).filename();
    if (supplied_ == nullptr || !supplied_->contains(last) || (!is_quoted && is_systems(name))) return std::nullopt;
    supplied_count += copies.emplace(last, supplied_->at(last)).second ? 1 : 0;
    return last;
  }
  fs::path place = place_of(*header);
  if (copies.emplace(place, "").second) {
    require_not_anothers(*header, name);
    if (copies.size() > kMostHeaders) throw InputError("it includes more than 2,000 headers of its own");
    originals.push_back(*header);
    copies[place] = redirect(*header, decode_text(read_file(*header, kMaxSourceBytes)));
  }
  return place;
}

std::string Headers::redirect(const fs::path& file, std::string text) {
  const fs::path includer = fs::canonical(file);
  const std::string original = text;
  const std::vector<Token> tokens = tokens_of(original);
  // From the end, so that the offsets still hold.
  for (std::size_t i = tokens.size(); i-- > 2;) {
    const bool is_quoted = tokens[i].text.starts_with('"');
    if (!matches(tokens, i - 2, "# include") || (!is_quoted && tokens[i].text != "<")) continue;
    const std::size_t start = tokens[i].offset;
    const std::size_t end = original.find_first_of("\">\n", start + 1);
    if (end == std::string::npos) continue;
    const std::string name = replaced(original.substr(start + 1, end - start - 1), "\\", "/");
    const std::optional<fs::path> place = copy_of(includer, name, is_quoted);
    if (!place) continue;
    const fs::path from = std::ranges::count(originals, includer) > 0 ? place_of(includer).parent_path() : "";
    text.replace(start, end + 1 - start,
                 "\"" + (from.empty() ? *place : place->lexically_relative(from)).string() + "\"");
  }
  return text;
}

}  // namespace rulefuzz::judge
