// Walks the values of an input together with their items.
#pragma once

#include "rulefuzz/described/description.hpp"
#include "rulefuzz/engine/measure.hpp"

namespace rulefuzz::described {

/// Calls `visit(item, value)` in the order of the text. A repeat comes before its rounds, and may change them.
template <class AnyBlock, class Visit>
void visit_values(const std::vector<Item>& items, AnyBlock& block, const Visit& visit, std::size_t first = 0) {
  for (std::size_t i = first; i < items.size(); ++i) {
    visit(items[i], block[i]);
    for (auto& round : block[i].rounds) visit_values(items[i].body, round, visit);
  }
}

std::string print_input(const Description& description, const Block& block);
Measure measure_input(const Description& description, const Block& block);
bool is_legal_input(const Description& description, const Block& block);

}  // namespace rulefuzz::described
