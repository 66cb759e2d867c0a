#include "tools/judge/companions.hpp"

#include <algorithm>
#include <set>

#include "tools/judge/habits.hpp"
#include "tools/judge/source_text.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

using Paths = std::vector<fs::path>;

constexpr std::size_t kMostCompanions = 200;

std::string text_of(const fs::path& file) { return decode_text(read_start(file, kMaxSourceBytes)); }

// A solution is often saved as queue.py or math.py; it is not what its neighbours import.
bool is_standard_module(std::string_view name) {
  return is_one_of(name,
                   "sys os io re math cmath heapq queue collections itertools functools bisect string random copy "
                   "array time typing operator decimal fractions statistics datetime threading numbers");
}

// a.b.c may be a/b/c.py, and runs the __init__.py of each package on the way.
void add_python_module(fs::path folder, std::string_view dotted, Paths& found) {
  const std::string spaced = replaced(std::string(dotted), ".", " ");
  if (is_standard_module(dotted.substr(0, dotted.find('.')))) return;
  for (const std::string_view part : words_of(spaced)) {
    found.push_back(folder / (std::string(part) + ".py"));
    found.push_back((folder /= part) / "__init__.py");
  }
}

Paths python_modules(const fs::path& main, const fs::path& file, const std::string& text) {
  Paths found;
  const std::string statements = replaced(replaced(replaced(text, ";", "\n"), ",", " "), "(", " ");
  for (const std::string_view line : lines_of(statements)) {
    const std::vector<std::string_view> words = words_of(line.substr(0, line.find('#')));
    const auto keyword = std::ranges::find(words, "import");
    if (keyword == words.end()) continue;
    const std::string package = keyword - words.begin() >= 2 && keyword[-2] == "from" ? std::string(keyword[-1]) : "";
    const fs::path folder = (package.starts_with('.') ? file : main).parent_path();
    add_python_module(folder, package, found);
    for (auto name = keyword + 1; name != words.end(); ++name) {
      if (name[-1] != "as")
        add_python_module(folder, (package.empty() ? "" : package + ".") + std::string(*name), found);
    }
  }
  return found;
}

Paths javascript_modules(const fs::path& file, const std::vector<Token>& tokens) {
  Paths found;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const bool is_imported = matches(tokens, i - 2, "require (") || is_one_of(tokens[i - 1].text, "from import");
    if (!is_imported || !tokens[i].is_string() || tokens[i].text.size() < 4 || tokens[i].text[1] != '.') continue;
    const std::string name(tokens[i].text.substr(1, tokens[i].text.size() - 2));
    for (const char* ending : {"", ".js", "/index.js"}) found.push_back(file.parent_path() / (name + ending));
  }
  return found;
}

Paths rust_modules(const fs::path& file, const std::vector<Token>& tokens) {
  Paths found;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].text != "mod" || tokens[i + 2].text != ";") continue;
    const fs::path module = file.parent_path() / tokens[i + 1].text;
    found.insert(found.end(), {module.string() + ".rs", module / "mod.rs"});
  }
  return found;
}

std::set<std::string_view> words_in(const std::vector<Token>& tokens) {
  std::set<std::string_view> words;
  for (const Token& token : tokens) words.insert(token.text);
  return words;
}

// What a file offers to others: the name after each declaring word, or in C each function that it defines.
std::set<std::string_view> declared_in(const std::vector<Token>& tokens, Habits habits) {
  const bool is_c = habits == Habits::c || habits == Habits::cpp;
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

class Project {
 public:
  Project(const fs::path& main, const Language& language, const fs::path& home)
      : main_(main), habits_(language.habits), home_(home) {}

  Paths used_by(const fs::path& file) {
    const std::string text = text_of(file);
    const std::vector<Token> tokens = tokens_of(text, comments_of(habits_));
    switch (habits_) {
      case Habits::none:
      case Habits::executable: return {};
      case Habits::python: return own(python_modules(main_, file, text));
      case Habits::javascript: return own(javascript_modules(file, tokens));
      case Habits::rust: return own(rust_modules(file, tokens));
      default: return definers_of(tokens);
    }
  }

 private:
  [[nodiscard]] bool is_own_source(const fs::path& file) const {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return false;
    const Language* language = guess_language(file);
    return language != nullptr && language->habits == habits_ &&
           is_within(fs::canonical(file), home_.empty() ? main_.parent_path() : home_);
  }

  [[nodiscard]] Paths own(Paths files) const {
    std::erase_if(files, [&](const fs::path& file) { return home_.empty() || !is_own_source(file); });
    return files;
  }

  // These languages name no file: a part is one that declares what the source uses and does not declare itself.
  Paths definers_of(const std::vector<Token>& tokens) {
    declared_.merge([&] {
      const std::set<std::string_view> names = declared_in(tokens, habits_);
      return std::set<std::string>(names.begin(), names.end());
    }());
    const std::set<std::string_view> used = words_in(tokens);
    const auto is_wanted = [&](std::string_view name) {
      return used.contains(name) && !declared_.contains(std::string(name));
    };
    Paths found;
    for (const fs::path& file : neighbours()) {
      if (habits_ == Habits::java && !is_wanted(file.stem().string())) continue;
      const std::string text = text_of(file);
      // A Java class may have a main method of its own, to try it out.
      if (has_main(text) && (habits_ != Habits::java || home_.empty())) continue;
      if (std::ranges::any_of(declared_in(tokens_of(text), habits_), is_wanted)) found.push_back(file);
    }
    return found;
  }

  const Paths& neighbours() {
    if (neighbours_) return *neighbours_;
    // Only Java spreads over folders without saying where; and a large folder is no one project.
    const bool descends = habits_ == Habits::java && !home_.empty();
    neighbours_ = files_below(descends ? home_ : main_.parent_path(), [&](const fs::path& inner) {
      return !descends || is_clutter(inner) || ++folders_seen_ > kMostCompanions;
    });
    std::erase_if(*neighbours_, [&](const fs::path& file) { return file == main_ || !is_own_source(file); });
    if (neighbours_->size() > kMostCompanions && habits_ != Habits::java) neighbours_->clear();
    // The nearest declaration wins.
    std::stable_partition(neighbours_->begin(), neighbours_->end(),
                          [&](const fs::path& file) { return file.parent_path() == main_.parent_path(); });
    return *neighbours_;
  }

  const fs::path& main_;
  Habits habits_;
  const fs::path& home_;
  std::optional<Paths> neighbours_;
  std::size_t folders_seen_ = 0;
  std::set<std::string> declared_;
};

}  // namespace

std::vector<fs::path> companions_of(const fs::path& file, const Language& language, const fs::path& home) {
  const fs::path main = fs::canonical(file);
  const fs::path own_folder = home.empty() ? home : fs::canonical(home);
  Project project(main, language, own_folder);
  Paths files{main};
  for (std::size_t i = 0; i < files.size() && i < kMostCompanions; ++i) {
    for (const fs::path& used : project.used_by(files[i])) {
      const auto is_same = [&](const fs::path& known) {
        return language.habits == Habits::java ? known.filename() == used.filename() : known == fs::canonical(used);
      };
      if (std::ranges::none_of(files, is_same)) files.push_back(fs::canonical(used));
    }
  }
  return {files.begin() + 1, files.end()};
}

}  // namespace rulefuzz::judge
