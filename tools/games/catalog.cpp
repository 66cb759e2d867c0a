#include "tools/games/catalog.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::catalog {

std::vector<Entry> entries() {
  std::vector<Entry> all;
  for (const auto game : {tile_entries, dice_entries}) std::ranges::move(game(), std::back_inserter(all));
  return all;
}

std::vector<fuzzing::Rule> rules() {
  std::vector<fuzzing::Rule> all;
  for (const Entry& entry : entries()) {
    for (const auto make : entry.rules) all.push_back(make());
  }
  return all;
}

std::string listing() {
  std::vector<std::string> names;
  for (const Entry& entry : entries())
    names.push_back(entry.names[0] + (entry.names.size() > 1 ? " (or " + entry.names[1] + ")" : ""));
  return joined(names, ", ");
}

std::optional<BuiltIn> built_in(const std::string& name) {
  for (const Entry& entry : entries()) {
    if (std::ranges::count(entry.names, name) > 0) return entry.make();
  }
  return std::nullopt;
}

}  // namespace rulefuzz::catalog
