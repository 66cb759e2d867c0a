// yaml-cpp, with errors that name the file.
#pragma once

#include <yaml-cpp/yaml.h>

#include "tools/judge/constants.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/files.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::packages {

class YamlFile {
 public:
  /// A missing file is an empty one. Every member throws InputError.
  explicit YamlFile(const fs::path& file, const judge::Constants::Values& constants = {}) : file_(file) {
    try {
      if (fs::exists(file)) root_ = YAML::Load(judge::filled_in(decode_text(read_file(file, kMiB)), constants));
    } catch (const YAML::Exception& error) {
      reject(error.mark, error.msg);
    }
    if (!root_.IsNull() && !root_.IsMap()) reject(root_.Mark(), "expected keys with values");
    std::size_t bytes = 0;
    require_modest(root_, 0, bytes);
  }

  /// Null unless each key leads on to the next.
  [[nodiscard]] YAML::Node at(const std::vector<std::string>& keys) const {
    YAML::Node node = root_;
    for (const std::string& key : keys) {
      if (!node.IsMap() || !std::as_const(node)[key]) return {};
      node.reset(std::as_const(node)[key]);
    }
    return node;
  }

  [[nodiscard]] std::string text(const std::vector<std::string>& keys) const {
    return at(keys).IsScalar() ? at(keys).Scalar() : "";
  }

  [[nodiscard]] std::optional<double> number(const std::vector<std::string>& keys, double highest) const {
    if (at(keys).IsNull()) return std::nullopt;
    const std::optional<double> value = number_in<double>(text(keys));
    if (!value || !(*value > 0 && *value <= highest))
      reject(at(keys).Mark(), "`" + keys.back() + "` must be a number above 0, and " +
                                  std::to_string(std::lround(highest)) + " at most");
    return value;
  }

  [[nodiscard]] bool flag(const std::vector<std::string>& keys) const { return at(keys).as<bool>(false); }

  /// Those of the map there that have a value.
  [[nodiscard]] std::vector<std::string> keys(const std::vector<std::string>& path = {}) const {
    return keys_of(at(path));
  }

  static std::vector<std::string> keys_of(const YAML::Node& node) {
    std::vector<std::string> all;
    if (!node.IsMap()) return all;
    for (const auto& entry : node) {
      const bool is_empty = entry.second.IsNull() || (entry.second.IsSequence() && entry.second.size() == 0);
      if (!is_empty) all.push_back(entry.first.as<std::string>(""));
    }
    return all;
  }

  [[nodiscard]] std::vector<YAML::Node> list(const std::vector<std::string>& keys) const {
    const YAML::Node node = at(keys);
    if (!node.IsNull() && !node.IsSequence()) reject(node.Mark(), "`" + keys.back() + "` must be a list");
    return {node.begin(), node.end()};
  }

  /// A list, or a string of words.
  [[nodiscard]] std::vector<std::string> words(const std::vector<std::string>& keys) const {
    return words_in(at(keys));
  }

  static std::vector<std::string> words_in(const YAML::Node& node) {
    std::vector<std::string> all;
    if (node.IsScalar()) {
      const std::string text = with_plain_spaces(node.Scalar());
      for (const std::string_view word : words_of(text)) all.emplace_back(word);
    } else if (node.IsSequence()) {
      for (const YAML::Node& item : node) all.push_back(item.as<std::string>(""));
    }
    return all;
  }

 private:
  // Aliases let a small file stand for a huge one, or an endless one.
  void require_modest(const YAML::Node& node, int depth, std::size_t& bytes) const {
    constexpr int kDeepest = 100;
    constexpr std::size_t kBytesOfANode = 8;
    bytes += kBytesOfANode + (node.IsScalar() ? node.Scalar().size() : 0);
    if (depth > kDeepest || bytes > 8 * kMiB)
      reject(node.Mark(), "with its aliases written out, it is larger than 8 MiB or deeper than 100 levels");
    for (const auto& inner : node) {
      if (node.IsMap()) require_modest(inner.first, depth + 1, bytes);
      require_modest(node.IsMap() ? inner.second : static_cast<const YAML::Node&>(inner), depth + 1, bytes);
    }
  }

  [[noreturn]] void reject(const YAML::Mark& mark, const std::string& why) const {
    throw InputError(
        located(file_, {static_cast<std::size_t>(mark.line + 1), static_cast<std::size_t>(mark.column + 1)}, why));
  }

  fs::path file_;
  YAML::Node root_;
};

}  // namespace rulefuzz::packages
