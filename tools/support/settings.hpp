// A TOML table, with errors that name the file, line and column.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz {

/// Every member throws InputError for a value of the wrong type.
class Settings {
 public:
  Settings(const std::string& text, const std::string& file);

  [[nodiscard]] std::vector<std::string> keys() const;
  void allow_only(const std::vector<std::string>& known) const;
  /// Refuses a `version` newer than this release writes.
  void require_version(int newest) const;

  [[nodiscard]] bool is_text(const std::string& key) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
  [[nodiscard]] std::optional<double> number(const std::string& key, double low, double high) const;
  [[nodiscard]] std::optional<bool> flag(const std::string& key) const;
  /// A single string counts as a list of one.
  [[nodiscard]] std::optional<std::vector<std::string>> texts(const std::string& key) const;
  [[nodiscard]] Settings table(const std::string& key) const;
  /// Those of a [[key]] list.
  [[nodiscard]] std::vector<Settings> tables(const std::string& key) const;
  /// A number or a string, as C would write it.
  [[nodiscard]] std::string literal(const std::string& key) const;

  /// Where the first character of a string's content stands.
  [[nodiscard]] Position content_start(const std::string& key) const;
  [[noreturn]] void reject(const std::string& key, const std::string& why) const;

 private:
  struct Table;
  explicit Settings(std::shared_ptr<const Table> table) : table_(std::move(table)) {}
  std::shared_ptr<const Table> table_;
};

/// "file:line:column: why"
std::string located(const std::string& file, Position position, const std::string& why);

/// Empty if the variable is not set.
std::string from_environment(const char* name);

}  // namespace rulefuzz
