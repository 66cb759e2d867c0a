// BAPCtools' generators.yaml, which says how each test is made. Where a package stores no tests, it stands for them.
#include <fmt/core.h>

#include "tools/spec/packages/kattis/reading.hpp"
#include "tools/support/digest.hpp"

namespace rulefuzz::packages::kattis {
namespace {

constexpr std::size_t kMostListedTests = 10000;

constexpr Vocabulary kKeysOfATest{
    .honoured = "data generate copy count in ans yaml random_salt generators test_group.yaml testdata.yaml",
    .harmless =
        "solution retries include match type version visualizer out desc hint interaction in.statement "
        "ans.statement in.download ans.download png jpg svg pdf"};

std::string scalar_at(const YAML::Node& node, const std::string& key, const std::string& otherwise = "") {
  return node.IsMap() && node[key] && node[key].IsScalar() ? node[key].Scalar() : otherwise;
}

bool holds_tests(const fs::path& folder) {
  return std::ranges::any_of(files_below(folder, is_clutter), [](const fs::path& file) {
    return file.extension() == ".in" && !file.filename().string().starts_with("rulefuzz-");
  });
}

// With each {seed:1} as {seed}.
std::string with_plain_seeds(std::string command) {
  for (std::size_t at = command.find("{seed:"); at != std::string::npos; at = command.find("{seed:", at + 1))
    command.replace(at, command.find('}', at) - at, "{seed");
  return command;
}

// Quotes keep white space in a word, and a backslash keeps the next letter.
judge::Arguments words_of_command(std::string_view command) {
  judge::Arguments words;
  bool is_in_a_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char letter = command[at];
    const bool starts_a_word = !std::exchange(is_in_a_word, quote != 0 || std::isspace(letter & 0xFF) == 0);
    if (!is_in_a_word) continue;
    if (starts_a_word) words.emplace_back();
    if (quote == 0 ? letter == '\'' || letter == '"' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      words.back() += letter == '\\' && quote == 0 && at + 1 < command.size() ? command[++at] : letter;
    }
  }
  return words;
}

class Walk {
 public:
  Walk(Reading& reading, const fs::path& file) : reading_(reading), file_(file), yaml_(file) {}

  std::vector<ProgramFile> seeded_commands() {
    const fs::path stored = reading_.folder / "data";
    if (!holds_tests(stored / "secret")) overlay(stored);
    account_for(yaml_.keys(), kKeysOfATest, file_, reading_.spec);
    write_settings(yaml_.at({}), reading_.data);
    for (const std::string part : {"sample", "secret"}) {
      writes_tests_ = reading_.data != stored && !holds_tests(stored / part);
      walk_group(yaml_.at({"data", part}), reading_.data / part, yaml_.text({"random_salt"}));
    }
    return seeded_;
  }

 private:
  // The package is never changed, so its tests are laid out in a folder that also links to all that it stores.
  void overlay(const fs::path& stored) {
    reading_.spec.origin.laid_out = std::make_shared<const TempFolder>();
    reading_.data = reading_.spec.origin.laid_out->path() / "data";
    for (const fs::path& file : files_below(stored, is_clutter))
      link(file, reading_.data / file.lexically_relative(stored));
  }

  static void link(const fs::path& target, const fs::path& name) {
    if (fs::exists(fs::symlink_status(name))) return;
    fs::create_directories(name.parent_path());
    fs::create_symlink(fs::absolute(target), name);
  }

  // What the package stores comes first, and is never written through.
  void write(const fs::path& file, const std::string& text) const {
    if (reading_.spec.origin.laid_out && !fs::exists(fs::symlink_status(file)))
      write_file(file, with_final_newline(text));
  }

  void write_settings(const YAML::Node& group, const fs::path& folder) const {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      if (group.IsMap() && group[name]) write(folder / name, YAML::Dump(group[name]));
    }
  }

  void walk_group(const YAML::Node& group, const fs::path& folder, const std::string& outer_salt) {
    if (!group.IsMap()) return;
    account_for(YamlFile::keys_of(group), kKeysOfATest, file_, reading_.spec);
    write_settings(group, folder);
    if (!group["data"]) return;
    const std::string salt = scalar_at(group, "random_salt", outer_salt);
    const YAML::Node entries = group["data"];
    if (entries.IsMap()) return walk_entries(entries, folder, "", salt);
    const std::size_t width = std::to_string(entries.size()).size();
    for (std::size_t i = 0; i < entries.size(); ++i)
      walk_entries(entries[i], folder, fmt::format("{:0{}}", i + 1, width), salt);
  }

  void walk_entries(const YAML::Node& entries, const fs::path& folder, const std::string& number,
                    const std::string& salt) {
    if (!entries.IsMap()) refuse(file_, "has an entry of `data` that is no name with a value");
    for (const auto& entry : entries) {
      const std::string own = entry.first.IsScalar() ? entry.first.Scalar() : "";
      const std::string name = replaced(number.empty() || own.empty() ? number + own : number + "-" + own, "/", "_");
      const YAML::Node& node = entry.second;
      const bool is_group = node.IsMap() && (node["data"] || node["include"] || node["test_group.yaml"]);
      is_group ? walk_group(node, inside(folder, name), salt) : walk_test(node, folder / name, salt);
    }
  }

  // A number, a list, or a range such as 1..=3. With none, there is one test.
  [[nodiscard]] std::vector<std::string> counts_of(const YAML::Node& test) const {
    if (!test.IsMap() || !test["count"]) return {""};
    if (test["count"].IsSequence()) return YamlFile::words_in(test["count"]);
    const std::string text = scalar_at(test, "count");
    const std::size_t dots = text.find("..=");
    const auto first = dots == std::string::npos ? std::optional(1) : number_in<int>(text.substr(0, dots));
    const auto last = number_in<int>(dots == std::string::npos ? text : text.substr(dots + 3));
    if (!first || !last || long{*last} - *first >= static_cast<long>(kMostListedTests))
      refuse(file_, "has a `count` that is no number or range of at most 10,000");
    std::vector<std::string> counts;
    for (long count = *first; count <= *last; ++count) counts.push_back(std::to_string(count));
    return counts;
  }

  void walk_test(const YAML::Node& test, const fs::path& base, const std::string& outer_salt) {
    account_for(YamlFile::keys_of(test), kKeysOfATest, file_, reading_.spec);
    const std::string line = test.IsScalar() ? test.Scalar() : scalar_at(test, "generate");
    const std::vector<std::string> counts = counts_of(test);
    for (const std::string& count : counts) {
      if (++tests_ > kMostListedTests) refuse(file_, "lists more than 10,000 tests");
      const std::string command =
          judge::filled_in(replaced(line, "{count}", count), reading_.spec.house.constants.values);
      std::optional<ProgramFile> generator = generator_for(command);
      if (generator && count == counts.front() && contains(joined(generator->arguments, " "), kSeed))
        seeded_.push_back(*generator);
      if (!writes_tests_) continue;
      const std::string name = base.string() + (counts.size() > 1 ? "-" + safe_file_name(count) : "");
      write_given_files(test, name);
      if (!generator || fs::exists(name + ".in")) continue;
      const std::string seed = seed_for(scalar_at(test, "random_salt", outer_salt), count, command);
      for (std::string& argument : generator->arguments) argument = replaced(argument, kSeed, seed);
      write(name + ".in", "");
      reading_.commands[name + ".in"] = *generator;
    }
  }

  void write_given_files(const YAML::Node& test, const std::string& name) const {
    const std::string copied = scalar_at(test, "copy");
    for (const std::string ending : {"in", "ans", "yaml"}) {
      if (test.IsMap() && test[ending]) {
        const YAML::Node given = test[ending];
        const std::string text = given.IsScalar() ? given.Scalar() : scalar_at(test, scalar_at(given, "link"));
        write(name + "." + ending, ending == "yaml" ? YAML::Dump(given) : text);
      } else if (!copied.empty()) {
        const std::string path = copied + "." + ending;
        const fs::path source = inside(reading_.folder, path.starts_with('/') ? path.substr(1) : "generators/" + path);
        if (fs::exists(source)) link(source, name + "." + ending);
      }
    }
  }

  // As BAPCtools has it, so that the tests are the jury's own.
  static std::string seed_for(const std::string& salt, const std::string& count, const std::string& command) {
    constexpr std::size_t kLastDigits = 8;
    const int index = number_in<int>(count).value_or(1);
    const std::string hash =
        sha512(salt + (index != 1 ? fmt::format(":{}", index - 1L) : "") + std::string(trimmed(command)));
    return std::to_string(std::stoul(hash.substr(hash.size() - kLastDigits), nullptr, 16) & 0x7FFFFFFF);
  }

  [[nodiscard]] std::optional<ProgramFile> generator_for(const std::string& command) const {
    const judge::Arguments words = words_of_command(replaced(with_plain_seeds(command), "{name}", "testcase"));
    if (words.empty()) return std::nullopt;
    const std::string& name = words.front();
    const std::vector<std::string> files = yaml_.words({"generators", name});
    const std::string entry = files.empty() ? name : files.front();
    std::optional<ProgramFile> generator =
        helper_at(inside(reading_.folder, entry.starts_with('/') ? entry.substr(1) : "generators/" + entry));
    if (generator && fs::exists(generator->file)) {
      generator->arguments = {words.begin() + 1, words.end()};
      return generator;
    }
    if (writes_tests_) refuse(file_, "makes a test with `" + printable(name, true) + "`, which rulefuzz cannot run");
    return std::nullopt;
  }

  Reading& reading_;
  const fs::path file_;
  const YamlFile yaml_;
  bool writes_tests_ = false;
  std::size_t tests_ = 0;
  std::vector<ProgramFile> seeded_;
};

}  // namespace

void read_generators_yaml(Reading& reading) {
  reading.spec.generators = spread_over(Walk(reading, reading.folder / "generators/generators.yaml").seeded_commands());
}

}  // namespace rulefuzz::packages::kattis
