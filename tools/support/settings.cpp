#include "tools/support/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>

#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

struct Document {
  std::string text;
  std::string file;
  toml::table root;
};

Position position_of(const toml::source_region& region) { return {region.begin.line, region.begin.column}; }

// Pasted text has no-break spaces. They are made plain only if need be, since a file's name may hold one.
toml::table parse_as_pasted(const std::string& text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error&) {
    return toml::parse(with_plain_spaces(text));
  }
}

}  // namespace

struct Settings::Table {
  std::shared_ptr<const Document> document;
  const toml::table* values;
};

std::string located(const std::string& file, Position position, const std::string& why) {
  return fmt::format("{}:{}:{}: {}", file, position.line, position.column, why);
}

std::string from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Settings::Settings(const std::string& text, const std::string& file) {
  // Each dot of a key is one more level, and toml++ goes through those by recursion.
  constexpr std::ptrdiff_t kMostDotsOnALine = 2000;
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (std::ranges::count(lines[line], '.') > kMostDotsOnALine)
      throw InputError(located(file, {line + 1, 1}, "this line has more than 2,000 dots"));
  }
  try {
    const auto document = std::make_shared<const Document>(Document{text, file, parse_as_pasted(text)});
    table_ = std::make_shared<const Table>(Table{document, &document->root});
  } catch (const toml::parse_error& error) {
    throw InputError(located(file, position_of(error.source()), std::string(error.description())));
  }
}

std::vector<std::string> Settings::keys() const {
  std::vector<std::string> names;
  for (const auto& entry : *table_->values) names.emplace_back(entry.first.str());
  return names;
}

void Settings::allow_only(const std::vector<std::string>& known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::find(known, key) == known.end())
      reject(key, "is not a known key; these are: " + joined(known, ", "));
  }
}

void Settings::require_version(int newest) const {
  if (number("version", 1, 1e9).value_or(1) > newest) reject("version", "is newer than this rulefuzz reads");
}

bool Settings::is_text(const std::string& key) const { return (*table_->values)[key].is_string(); }

std::optional<std::string> Settings::text(const std::string& key) const {
  const toml::node* node = table_->values->get(key);
  if (node == nullptr) return std::nullopt;
  if (!node->is_string()) reject(key, "must be a string");
  return node->as_string()->get();
}

std::optional<bool> Settings::flag(const std::string& key) const {
  const toml::node* node = table_->values->get(key);
  if (node != nullptr && !node->is_boolean()) reject(key, "must be true or false");
  return node != nullptr ? node->value<bool>() : std::nullopt;
}

std::optional<double> Settings::number(const std::string& key, double low, double high) const {
  const toml::node* node = table_->values->get(key);
  if (node == nullptr) return std::nullopt;
  const std::optional<double> value = node->value<double>();
  if (!value || !(*value >= low && *value <= high))
    reject(key, fmt::format("must be a number from {} to {}", low, high));
  return value;
}

std::optional<std::vector<std::string>> Settings::texts(const std::string& key) const {
  const toml::node* node = table_->values->get(key);
  if (node == nullptr) return std::nullopt;
  if (node->is_string()) return std::vector{node->as_string()->get()};
  if (!node->is_array()) reject(key, "must be a list of strings");
  std::vector<std::string> items;
  for (const toml::node& item : *node->as_array()) {
    if (!item.is_string()) reject(key, "must be a list of strings");
    items.push_back(item.as_string()->get());
  }
  return items;
}

Settings Settings::table(const std::string& key) const {
  const toml::table* inner = table_->values->get_as<toml::table>(key);
  if (inner == nullptr) reject(key, "must be a table");
  return Settings(std::make_shared<const Table>(Table{table_->document, inner}));
}

std::vector<Settings> Settings::tables(const std::string& key) const {
  std::vector<Settings> all;
  const toml::node* node = table_->values->get(key);
  if (node == nullptr) return all;
  if (!node->is_array_of_tables()) reject(key, "must be a list of tables");
  for (const toml::node& item : *node->as_array())
    all.push_back(Settings(std::make_shared<const Table>(Table{table_->document, item.as_table()})));
  return all;
}

std::string Settings::literal(const std::string& key) const {
  const toml::node& node = table_->values->at(key);
  if (node.is_integer()) return fmt::format("{}LL", node.as_integer()->get());
  if (node.is_floating_point()) return fmt::format("{:#}", node.as_floating_point()->get());
  return "\"" + text(key).value_or("") + "\"";
}

Position Settings::content_start(const std::string& key) const {
  const Position quote = position_of(table_->values->at(key).source());
  const std::string_view line = lines_of(table_->document->text).at(quote.line - 1);
  const std::string_view rest = line.substr(std::min(line.size(), quote.column - 1));
  if (!rest.starts_with("\"\"\"") && !rest.starts_with("'''")) return {quote.line, quote.column + 1};
  return rest.size() == 3 ? Position{quote.line + 1, 1} : Position{quote.line, quote.column + 3};
}

void Settings::reject(const std::string& key, const std::string& why) const {
  const toml::node* node = table_->values->get(key);
  const Position position = position_of(node != nullptr ? node->source() : table_->values->source());
  throw InputError(located(table_->document->file, position, "`" + key + "` " + why));
}

}  // namespace rulefuzz
