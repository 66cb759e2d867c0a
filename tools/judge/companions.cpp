#include "tools/judge/companions.hpp"

#include <algorithm>
#include <set>

#include "tools/judge/adapter.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

using Paths = std::vector<fs::path>;

constexpr std::size_t kMostCompanions = 200;

std::string text_of(const fs::path& file) { return decode_text(read_start(file, kMaxSourceBytes)); }

std::set<std::string_view> words_in(const std::vector<Token>& tokens) {
  std::set<std::string_view> words;
  for (const Token& token : tokens) words.insert(token.text);
  return words;
}

// What a file offers to others: the name after each declaring word, or in C each function that it defines.
std::set<std::string_view> declared_in(const std::vector<Token>& tokens, bool is_c) {
  std::set<std::string_view> names;
  int depth = 0;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].text == "{") - static_cast<int>(tokens[i].text == "}");
    if (is_c && depth == 0 && tokens[i].text == "(") {
      const auto close = closing_bracket(tokens, i);
      if (close && (matches(tokens, *close + 1, "{") || matches(tokens, *close + 1, "const {")))
        names.insert(tokens[i - 1].text);
    }
    const bool declares = is_one_of(tokens[i - 1].text, "class interface enum record object fun func type");
    if (!is_c && declares && (i < 2 || tokens[i - 2].text != ".") && std::isalpha(tokens[i].text[0] & 0x7F) != 0)
      names.insert(tokens[i].text);
  }
  names.erase("main");
  return names;
}

}  // namespace

Project::Project(const fs::path& main_file, const Adapter& adapter, const fs::path& home)
    : main(fs::canonical(main_file)),
      adapter_(adapter),
      home_(home.empty() ? home : fs::canonical(home)),
      class_files_{main.filename()} {}

bool Project::is_own_source(const fs::path& file) const {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return false;
  const Language* language = guess_language(file);
  return language != nullptr && &language->adapter() == &adapter_ &&
         is_within(fs::canonical(file), home_.empty() ? main.parent_path() : home_);
}

Paths Project::own(Paths files) const {
  std::erase_if(files, [&](const fs::path& file) { return home_.empty() || !is_own_source(file); });
  return files;
}

Paths Project::declaring_names_in(const std::string& text, Layout layout) {
  const std::vector<Token> tokens = tokens_of(text);
  for (const std::string_view name : declared_in(tokens, adapter_.is_c_family)) declared_.emplace(name);
  const std::set<std::string_view> used = words_in(tokens);
  const auto is_wanted = [&](std::string_view name) {
    return used.contains(name) && !declared_.contains(std::string(name));
  };
  const bool is_by_class = layout == Layout::a_class_to_a_file;
  Paths found;
  for (const fs::path& file : neighbours(layout)) {
    if (is_by_class && (!is_wanted(file.stem().string()) || class_files_.contains(file.filename()))) continue;
    const std::string other = text_of(file);
    // A class may have a main method of its own, to try it out.
    if (has_main(other) && (!is_by_class || home_.empty())) continue;
    if (std::ranges::none_of(declared_in(tokens_of(other), adapter_.is_c_family), is_wanted)) continue;
    found.push_back(file);
    class_files_.insert(file.filename());
  }
  return found;
}

const Paths& Project::neighbours(Layout layout) {
  if (neighbours_) return *neighbours_;
  // Only classes spread over folders without saying where; and a large folder is no one project.
  const bool descends = layout == Layout::a_class_to_a_file && !home_.empty();
  std::size_t folders_seen = 0;
  neighbours_ = files_below(descends ? home_ : main.parent_path(), [&](const fs::path& inner) {
    return !descends || is_clutter(inner) || ++folders_seen > kMostCompanions;
  });
  std::erase_if(*neighbours_, [&](const fs::path& file) { return file == main || !is_own_source(file); });
  if (neighbours_->size() > kMostCompanions && layout == Layout::one_folder) neighbours_->clear();
  // The nearest declaration wins.
  std::stable_partition(neighbours_->begin(), neighbours_->end(),
                        [&](const fs::path& file) { return file.parent_path() == main.parent_path(); });
  return *neighbours_;
}

std::vector<fs::path> companions_of(const fs::path& file, const Language& language, const fs::path& home) {
  const Adapter& adapter = language.adapter();
  if (adapter.files_used_by == nullptr) return {};
  Project project(file, adapter, home);
  Paths files{project.main};
  for (std::size_t i = 0; i < files.size() && i < kMostCompanions; ++i) {
    for (const fs::path& used : adapter.files_used_by(project, files[i], text_of(files[i]))) {
      if (std::ranges::count(files, fs::canonical(used)) == 0) files.push_back(fs::canonical(used));
    }
  }
  return {files.begin() + 1, files.end()};
}

}  // namespace rulefuzz::judge
