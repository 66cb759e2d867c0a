#include "tools/mutants/variables.hpp"

#include <algorithm>

namespace rulefuzz::mutants {

Variables::Variables(const Code& code, const Outline& outline) : code_(code), outline_(outline) {
  for (const Region& region : outline.regions) {
    for (std::size_t at = region.first; at <= region.last; ++at) {
      if (!is_variable(at)) continue;
      Uses& uses = uses_[code[at]];
      uses.subscripts = std::max(uses.subscripts, subscripts_at(at));
      uses.has_members = uses.has_members || code.is(at + 1, ". ->");
    }
  }
  // One that is declared and never used is the likeliest of all to have been meant.
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool is_declared = (code.is_word(at - 1) || code.is(at - 1, "( [ ,")) && code.is(at + 1, ") ] , = ; =>");
    const bool may_be_a_type = code.syntax.has_types && outline.scopes[at].last == SIZE_MAX;
    if (is_declared && !may_be_a_type && is_variable(at)) uses_.try_emplace(code[at]);
  }
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (const auto known = uses_.find(code[at]); known != uses_.end() && !code.is(at - 1, ". ->"))
      known->second.places.push_back(at);
  }
}

bool Variables::is_variable(std::size_t at) const {
  const bool is_a_type =
      (code_.is_name(at + 1) && code_.line(at + 1) == code_.line(at)) || code_.is_angle_bracket(at + 1);
  const bool is_a_library =
      code_.is(at, "System Math Integer Long Arrays Collections String Array Number console process sys math heapq");
  const bool is_a_key = code_.syntax.has_object_literals && code_.is(at - 1, "{ ,") && code_.is(at + 1, ":");
  return code_.is_name(at) && !is_a_library && !code_.is(at - 1, ". -> :: new") && !code_.is(at + 1, "( ::") &&
         !is_a_type && !is_a_key;
}

int Variables::subscripts_at(std::size_t at) const {
  int count = 0;
  for (++at; code_.is(at, "["); at = code_.after(at)) ++count;
  return count;
}

bool Variables::is_visible(std::string_view name, std::size_t at) const {
  const auto known = uses_.find(name);
  return known != uses_.end() && std::ranges::any_of(known->second.places, [&](std::size_t place) {
           const Outline::Scope scope = outline_.scopes[place];
           const bool is_looked_up_later = !code_.syntax.has_types && scope.first != outline_.scopes[at].first;
           return scope.first <= at && at <= scope.last && (place <= at || is_looked_up_later);
         });
}

bool Variables::is_assigned(std::size_t at) const {
  while (code_.is(at + 1, ", )") && code_.line(at + 2) == code_.line(at))
    at = code_.is(at + 1, ")") ? at + 1 : operand_end(at + 2);
  return code_.is_assignment(at + 1);
}

bool Variables::may_assign(std::string_view name, std::size_t at) const {
  const Outline::Scope scope = outline_.scopes[at];
  if (!code_.syntax.has_indented_blocks || scope.last == SIZE_MAX) return true;
  const auto known = uses_.find(name);
  return known != uses_.end() && std::ranges::any_of(known->second.places, [&](std::size_t other) {
           const bool is_parameter = code_.line(other) == code_.line(scope.first);
           return outline_.scopes[other].first == scope.first &&
                  (is_parameter || is_assigned(other) || code_.is(other - 1, "for global"));
         });
}

std::vector<std::string_view> Variables::alike(std::size_t at, std::size_t most) const {
  constexpr std::size_t kFurtherIfNotLocal = 50;  // Tokens.
  const auto known = uses_.find(code_[at]);
  const Uses own = known != uses_.end() ? known->second : Uses{};
  std::multimap<std::size_t, std::string_view> by_distance;
  for (const auto& [name, uses] : uses_) {
    if (name == code_[at] || uses.subscripts != own.subscripts || !is_visible(name, at)) continue;
    if (is_assigned(at) && !may_assign(name, at)) continue;
    if (uses.has_members != own.has_members && (uses.subscripts == 0 || code_.is(at + 1, ". ->"))) continue;
    // Names that are declared side by side, as n and m are, get mixed up however far away that is.
    std::size_t nearest =
        own.places.empty() ? SIZE_MAX : kFurtherIfNotLocal + distance_between(own.places.front(), uses.places.front());
    for (const std::size_t place : uses.places) {
      const Outline::Scope scope = outline_.scopes[place];
      const bool is_local =
          scope.first <= at && at <= scope.last && (scope.last != SIZE_MAX || outline_.scopes[at].last == SIZE_MAX);
      nearest = std::min(nearest, distance_between(place, at) + (is_local ? 0 : kFurtherIfNotLocal));
    }
    by_distance.emplace(nearest, name);
  }
  std::vector<std::string_view> names;
  for (auto next = by_distance.begin(); next != by_distance.end() && names.size() < most; ++next)
    names.push_back(next->second);
  return names;
}

std::size_t Variables::operand_end(std::size_t at) const {
  while (true) {
    if (code_.is(at + 1, "[ (") && code_.partner(at + 1) > at + 1) {
      at = code_.partner(at + 1);
    } else if (code_.is(at + 1, ". ->") && code_.is_word(at + 2)) {
      at += 2;
    } else {
      return at;
    }
  }
}

bool Variables::is_plain(std::size_t at) const {
  const auto known = uses_.find(code_[at]);
  if (known == uses_.end()) return true;
  const std::size_t last = operand_end(at);
  const bool is_a_member = code_.is(last - 1, ". ->") || code_.is(last, ")");
  return is_a_member || (subscripts_at(at) == known->second.subscripts && (last > at || !known->second.has_members));
}

}  // namespace rulefuzz::mutants
