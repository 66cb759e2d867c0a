// The passes that take things away.
#include "generators/choices/draw.hpp"
#include "generators/choices/passes.hpp"

namespace rulefuzz::choices {
namespace {

using InputGate = Gate<Input>;

constexpr std::size_t kLarge = 2000;  // Choices. Each run of such an input is dear.
constexpr std::size_t kMostForPairs = 30;

std::size_t length(const InputGate& gate) { return gate.best().tape().choices.size(); }

// An edit leaves the choices before its size as they are, so the walk can go on from there.
// `step` returns whether it gained, and is then given the same size again.
template <class Step>
void for_each_size(InputGate& gate, const Step& step) {
  for (std::size_t at = 0; at < length(gate); ++at) {
    const auto is_lowerable = [&](const Choice& choice) {
      return choice.role == Role::size && choice.value > choice.low;
    };
    while (at < length(gate) && is_lowerable(gate.best().tape().choices[at])) {
      const Input held = gate.best();  // NOLINT(performance-unnecessary-copy-initialization): a gain replaces it.
      if (!step(Counted(held, at))) break;
    }
  }
}

bool attempt_cut(InputGate& gate, const Counted& counted, Cut cut) {
  if (static_cast<Number>(cut.count) > counted.choice.value - counted.choice.low) return false;
  if (attempt_draft(gate, [&](Draft& draft) { draft.cut(counted, cut); })) return true;
  cut.renumbers = false;
  return !counted.indices.empty() && attempt_draft(gate, [&](Draft& draft) { draft.cut(counted, cut); });
}

// Small runs cost little, so they come before any large one.
void try_small_cases(InputGate& gate) {
  constexpr std::uint64_t kTries = 400;
  for (std::uint64_t i = 0; i < kTries && length(gate) > kLarge; ++i) {
    const Input fresh = draw_input(*gate.best().maker(), {.seed = mix(i, 7), .scale = Number{2} << (i * 6 / kTries)});
    if (fresh && fresh.tape().choices.size() < length(gate) / 8) gate.attempt(fresh);
  }
}

void keep_one_end(InputGate& gate) {
  for_each_size(gate, [&](const Counted& counted) {
    const std::size_t size = counted.size();
    for (auto kept = static_cast<std::size_t>(std::max<Number>(1, counted.choice.low)); 2 * kept < size;
         kept += 1 + kept / 2) {
      if (attempt_cut(gate, counted, {kept, size - kept}) || attempt_cut(gate, counted, {0, size - kept})) return true;
    }
    return false;
  });
}

// In a long list, single things wait until all other lists have been cut by halves.
void cut_runs(InputGate& gate, std::size_t shortest_share) {
  for_each_size(gate, [&](const Counted& start) {
    const auto now = [&] { return Counted(gate.best(), std::min(start.at, length(gate) - 1)); };
    const auto size = [&] { return start.at < length(gate) ? now().size() : 0; };
    const std::size_t shortest = shortest_share == 0 ? 1 : size() / shortest_share;
    if (shortest_share == 0) {
      delete_adaptively(size, [&](std::size_t first, std::size_t count) {
        return attempt_cut(gate, now(), {first, count});
      });
    }
    for (std::size_t count = size() / 2; shortest_share > 0 && count > shortest; count /= 2) {
      for (std::size_t first = 0; first + count <= size(); first += count) {
        if (attempt_cut(gate, now(), {first, count})) return true;
      }
    }
    return false;
  });
}

void cut_by_halves(InputGate& gate) {
  if (length(gate) > kLarge / 10) cut_runs(gate, 16);
}

void cut_counted(InputGate& gate) { cut_runs(gate, 0); }

void cut_row_and_column(InputGate& gate) {
  for_each_size(gate, [&](const Counted& counted) {
    const std::size_t side = counted.is_square() ? counted.size() : 0;
    const std::size_t stride = side > 8 ? side - 1 : 1;
    for (std::size_t row = 0; row < side; row += stride) {
      for (std::size_t column = 0; column < side; column += stride) {
        if (attempt_cut(gate, counted, {.first = row, .first_column = column})) return true;
      }
    }
    return false;
  });
}

// The count of another list that holds the span falls too.
void erase_span_and_count(const Input& input, const List& list, std::size_t span, Draft& draft) {
  draft.erase_span(list, span);
  for (const std::size_t at : sizes_in(input)) {
    const Counted counted(input, at);
    if (std::ranges::count(counted.members, &list, &Counted::Member::list) > 0) --draft[at];
  }
}

// Two things that one span joins become one, as the ends of an edge do. So a tree stays a tree.
void merge_linked(InputGate& gate) {
  if (length(gate) > kLarge) return;
  for_each_size(gate, [&](const Counted& counted) {
    const Input held = gate.best();
    for (std::size_t i = 0; i + 1 < counted.indices.size(); ++i) {
      const auto [at, base] = counted.indices[i];
      const Number one = held.tape().choices[at].value;
      const Number other = held.tape().choices[counted.indices[i + 1].at].value;
      const auto holds_both = [&, first = at](const List& list) {
        const auto end = std::ranges::upper_bound(list.bounds, first);
        return end != list.bounds.begin() && end != list.bounds.end() && counted.indices[i + 1].at < *end;
      };
      const auto list = std::find_if(held.tape().lists.rbegin(), held.tape().lists.rend(), holds_both);
      if (one == other || list == held.tape().lists.rend() || list->bounds.front() <= counted.at) continue;
      const auto span = static_cast<std::size_t>(std::ranges::upper_bound(list->bounds, at) - list->bounds.begin() - 1);
      Counted rest = counted;
      const bool counts_edges =
          std::erase_if(rest.members, [&](const Counted::Member& member) { return member.list == &*list; }) > 0;
      const Number gone = std::max(one, other);
      const Cut cut{static_cast<std::size_t>(gone - base)};
      const auto merge = [&](Draft& draft) {
        for (const Counted::Index& index : counted.indices) {
          if (draft[index.at] == gone) draft[index.at] = std::min(one, other);
        }
        draft.cut(rest, cut);
        counts_edges ? draft.erase_span(*list, span) : erase_span_and_count(held, *list, span, draft);
      };
      if (attempt_draft(gate, merge)) return true;
    }
    return false;
  });
}

// What a dropped number stood for goes to a neighbour: as their sum, or as one step more.
void merge_neighbours(InputGate& gate) {
  for_each_size(gate, [&](const Counted& counted) {
    if (counted.members.empty() || counted.size() > kMostForPairs) return false;
    const std::vector<Choice> choices = gate.best().tape().choices;
    const List& list = *counted.members.back().list;
    for (std::size_t span = 0; span + 1 < list.size(); ++span) {
      const std::size_t kept = list.bounds[span + 1] - 1;
      const std::size_t gone = list.bounds[span + 2] - 1;
      if (list.bounds[span] > kept || choices[kept].label != choices[gone].label) continue;
      const auto merge = [&](Draft& draft) {
        draft[kept] = shifted(choices[kept].value, static_cast<std::uint64_t>(choices[gone].value));
        draft.cut(counted, {span + 1});
      };
      if (attempt_draft(gate, merge)) return true;
    }
    return false;
  });
}

// Such as a step and the step back, or a push and its pop.
void cut_pairs(InputGate& gate) {
  for_each_size(gate, [&](const Counted& counted) {
    if (counted.size() > 10 * kMostForPairs || counted.choice.value - 2 < counted.choice.low) return false;
    // In a longer list, only neighbours.
    for (std::size_t first = 0; counted.size() > kMostForPairs && first + 2 <= counted.size(); ++first) {
      if (attempt_cut(gate, counted, {first, 2})) return true;
    }
    if (counted.size() > kMostForPairs) return false;
    for (std::size_t later = 1; later < counted.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const auto cut_both = [&](Draft& draft) {
          draft.cut(counted, {later});
          draft.cut(counted, {earlier});
        };
        if (attempt_draft(gate, cut_both)) return true;
      }
    }
    return false;
  });
}

bool is_palindrome(const Input& input, const Counted& counted) {
  constexpr std::size_t kShortest = 8;
  if (counted.members.size() != 1 || counted.size() < kShortest) return false;
  const std::vector<std::uint32_t>& bounds = counted.members[0].list->bounds;
  const auto first = input.tape().choices.begin() + bounds.front();
  const auto last = input.tape().choices.begin() + bounds.back();
  return std::equal(first, last, std::reverse_iterator(last),
                    [](const Choice& a, const Choice& b) { return a.value == b.value; });
}

// A failure that needs a balance survives only cuts that keep it.
void cut_mirrored(InputGate& gate) {
  for_each_size(gate, [&](const Counted& start) {
    if (!is_palindrome(gate.best(), start)) return false;
    const auto half = [&] { return Counted(gate.best(), start.at).size() / 2; };
    const auto cut_both = [&](std::size_t first, std::size_t count) {
      const Counted now(gate.best(), start.at);
      return attempt_draft(gate, [&](Draft& draft) {
        draft.cut(now, {now.size() - first - count, count});
        draft.cut(now, {first, count});
      });
    };
    delete_adaptively(half, cut_both);
    for (std::size_t first = 0; first + 2 <= half();)
      first = cut_both(first, 2) ? first - std::min<std::size_t>(first, 1) : first + 1;
    return false;
  });
}

// The first or last things go, and a position elsewhere makes up for them: a walk starts where its prefix ended.
void cut_and_move_index(InputGate& gate) {
  constexpr Number kMostPlaces = 40;
  std::vector<std::size_t> positions;
  for (const std::size_t at : sizes_in(gate.best())) {
    if (positions.size() > 4) return;
    for (const Counted::Index& index : Counted(gate.best(), at).indices) positions.push_back(index.at);
  }
  if (positions.size() > 4) return;
  for_each_size(gate, [&](const Counted& counted) {
    for (const std::size_t at : positions) {
      if (!counted.indices.empty() || at >= length(gate)) continue;
      const Choice position = gate.best().tape().choices[at];
      for (Number value = position.low; value <= std::min(position.high, position.low + kMostPlaces); ++value) {
        const bool is_near = distance_between(value, position.value) == 1;
        const Cut cut{0,
                      is_near ? 1 : counted.size() - static_cast<std::size_t>(std::max<Number>(1, counted.choice.low))};
        const auto edit = [&](Draft& draft) {
          draft[at] = value;
          draft.cut(counted, cut);
        };
        if (cut.count > 0 && attempt_draft(gate, edit)) return true;
      }
    }
    return false;
  });
}

// Where no count of a list is known, a size falls and a few choices go, or those alone.
void cut_blindly(InputGate& gate) {
  constexpr std::size_t kMostChoices = 60;
  constexpr std::size_t kLongestRun = 3;
  if (length(gate) > kMostChoices) return;
  for_each_size(gate, [&](const Counted& counted) {
    if (gate.best().maker()->overhead() == 0 && !counted.members.empty()) return false;
    for (std::size_t first = counted.at + 1; first < length(gate); ++first) {
      for (std::size_t end = first + 1; end <= std::min(first + kLongestRun, length(gate)); ++end) {
        const auto edit = [&](Draft& draft) {
          --draft[counted.at];
          draft.erase(first, end);
        };
        if (attempt_draft(gate, edit)) return true;
      }
    }
    return false;
  });
}

}  // namespace

void cut_quickly(Gate<Input>& gate) {
  cut_counted(gate);
  cut_row_and_column(gate);
  merge_linked(gate);
}

std::vector<Pass<Input>> cutting_passes() {
  return {{"try_small_cases", try_small_cases},
          {"keep_one_end", keep_one_end},
          {"cut_mirrored", cut_mirrored},
          {"cut_by_halves", cut_by_halves},
          {"contract_edges", contract_edges},
          {"cut_counted", cut_counted},
          {"cut_row_and_column", cut_row_and_column},
          {"merge_linked", merge_linked},
          {"cut_and_move_index", cut_and_move_index},
          {"cut_pairs", cut_pairs},
          {"merge_neighbours", merge_neighbours},
          {"cut_blindly", cut_blindly}};
}

}  // namespace rulefuzz::choices
