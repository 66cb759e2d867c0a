// The passes for cases that plain code draws: nested lists, trees, and values that depend on each other.
// They make many attempts, which is cheap where the subject runs in process.
#include <numeric>

#include "generators/choices/passes.hpp"
#include "generators/choices/reals.hpp"

namespace rulefuzz::choices {
namespace {

using InputGate = Gate<Input>;

constexpr std::size_t kMostChoicesForPairs = 60;
constexpr Number kNearSteps = 6;

struct Span {
  Label label;
  std::size_t first;
  std::size_t end;
};

std::vector<Span> spans_of(const Tape& tape) {
  std::vector<Span> spans;
  for (const List& list : tape.lists) {
    for (std::size_t span = 0; span < list.size(); ++span)
      spans.push_back({list.label, list.bounds[span], list.bounds[span + 1]});
  }
  return spans;
}

// `step` is given the best input, and returns on its first gain.
template <class Step>
void while_gaining(InputGate& gate, const Step& step) {
  while (step(Input(gate.best()))) {
  }
}

// The length of a list is the choice before it. Nothing for the one span of a tree's node.
std::optional<std::size_t> length_of(const Tape& tape, const List& list) {
  const std::size_t at = list.bounds.front() - 1;
  return at < tape.choices.size() && tape.choices[at].label == list.label ? std::optional(at) : std::nullopt;
}

// The values that may be places in the list follow what they point to.
void cut_items(InputGate& gate) {
  for (std::size_t index = 0; index < gate.best().tape().lists.size(); ++index) {
    const auto list = [&] { return gate.best().tape().lists.at(index); };
    if (!length_of(gate.best().tape(), list())) continue;
    const auto cut = [&](std::size_t first, std::size_t count, bool renumbers) {
      const std::vector<std::uint32_t> bounds = list().bounds;
      return attempt_draft(gate, [&](Draft& draft) {
        draft[bounds.front() - 1] -= static_cast<Number>(count);
        draft.erase(bounds[first], bounds[first + count]);
        for (std::size_t at = bounds.front(); renumbers && at < bounds.back(); ++at)
          draft[at] -= std::cmp_greater_equal(draft[at], first + count) ? static_cast<Number>(count) : 0;
      });
    };
    delete_adaptively(
        [&] { return index < gate.best().tape().lists.size() ? list().size() : 0; },
        [&](std::size_t first, std::size_t count) { return cut(first, count, false) || cut(first, count, true); });
  }
}

// A node of a tree gives way to one below it.
void hoist(InputGate& gate) {
  while_gaining(gate, [&](const Input& held) {
    const std::vector<Span> spans = spans_of(held.tape());
    for (const Span& outer : spans) {
      for (const Span& inner : spans) {
        const bool is_below = inner.label == outer.label && outer.first < inner.first && inner.end <= outer.end;
        const auto keep_inner = [&](Draft& draft) {
          draft.erase(outer.first, inner.first);
          draft.erase(inner.end, outer.end);
        };
        if (is_below && attempt_draft(gate, keep_inner)) return true;
      }
    }
    return false;
  });
}

// An earlier way of making a node may fail too, but only with other numbers below it.
void simplify_nodes(InputGate& gate) {
  while_gaining(gate, [&](const Input& held) {
    const std::vector<Choice>& choices = held.tape().choices;
    for (const Span& span : spans_of(held.tape())) {
      for (Number way = 0;
           span.first < span.end && choices[span.first].role == Role::kind && way < choices[span.first].value; ++way) {
        const auto simplify = [&](Draft& draft) {
          draft[span.first] = way;
          for (std::size_t at = span.first; at < span.end; ++at)
            draft[at] = choices[at].role == Role::number ? choices[at].simplest() : draft[at];
        };
        if (attempt_draft(gate, simplify)) return true;
      }
    }
    return false;
  });
}

void join_lists(InputGate& gate) {
  while_gaining(gate, [&](const Input& held) {
    const std::vector<Choice>& choices = held.tape().choices;
    for (const List& list : held.tape().lists) {
      for (std::size_t span = 0; span + 1 < list.size() && length_of(held.tape(), list); ++span) {
        const std::size_t one = list.bounds[span];
        const std::size_t other = list.bounds[span + 1];
        if (other == list.bounds.back() || choices[one].role != Role::size ||
            choices[one].label != choices[other].label)
          continue;
        const auto join = [&](Draft& draft) {
          --draft[list.bounds.front() - 1];
          draft[one] += choices[other].value;
          draft.erase(other, other + 1);
        };
        if (attempt_draft(gate, join)) return true;
      }
    }
    return false;
  });
}

void swap_spans(InputGate& gate) {
  while_gaining(gate, [&](const Input& held) {
    const std::vector<Span> spans =
        held.tape().choices.size() <= kMostChoicesForPairs ? spans_of(held.tape()) : std::vector<Span>{};
    for (const Span& one : spans) {
      for (const Span& other : spans) {
        if (one.label != other.label || one.end > other.first) continue;
        Script script{.given = held.tape().choices};
        const auto at = [&](std::size_t place) { return script.given.begin() + static_cast<std::ptrdiff_t>(place); };
        const auto moved = std::rotate(at(one.first), at(other.first), at(other.end));
        std::rotate(moved, moved + static_cast<std::ptrdiff_t>(one.end - one.first), at(other.end));
        if (gate.attempt(held.maker()->make(script))) return true;
      }
    }
    return false;
  });
}

// A number that decides how many choices follow falls, and some of those go.
void lower_and_cut(InputGate& gate) {
  while_gaining(gate, [&](const Input& held) {
    const std::vector<Choice>& choices = held.tape().choices;
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (choices[at].role != Role::number || choices[at].value <= choices[at].simplest()) continue;
      Draft lowered(held);
      --lowered[at];
      const Input shorter = lowered.make();
      const std::size_t lost =
          choices.size() - std::min(choices.size(), shorter ? shorter.tape().choices.size() : choices.size());
      for (std::size_t first = at + 1; lost > 0 && first + lost <= choices.size(); ++first) {
        Draft draft = lowered;
        draft.erase(first, first + lost);
        if (gate.attempt(draft.make())) return true;
      }
    }
    return false;
  });
}

// Bisection takes the failures to lie on one side of a threshold. These are the values that it passes over.
void try_near_values(InputGate& gate) {
  for (std::size_t at = 0; at < gate.best().tape().choices.size(); ++at) {
    const Choice choice = gate.best().tape().choices[at];
    if (choice.role == Role::size || choice.value == choice.simplest()) continue;
    const auto set_to = [&](Number value) { return attempt_draft(gate, [&](Draft& draft) { draft[at] = value; }); };
    bool has_gained = set_to(shifted(0, 0 - static_cast<std::uint64_t>(choice.value)));
    for (Number step = 1; step <= kNearSteps && !has_gained; ++step) {
      has_gained = set_to(shifted(choice.simplest(), step)) || set_to(shifted(choice.simplest(), -step)) ||
                   set_to(shifted(choice.value, choice.value > choice.simplest() ? -step : step));
    }
  }
}

// One number moves toward its simplest, and a later one makes up for it: their sum, or their difference, stays.
void trade(InputGate& gate) {
  const auto choices = [&]() -> const std::vector<Choice>& { return gate.best().tape().choices; };
  for (std::size_t one = 0; one < choices().size() && choices().size() <= kMostChoicesForPairs / 2; ++one) {
    for (std::size_t other = one + 1; other < choices().size(); ++other) {
      for (const bool keeps_sum : {true, false}) {
        for (std::uint64_t step = std::uint64_t{1} << 63; step > 0 && other < choices().size(); step /= 2) {
          const Choice first = choices()[one];
          if (first.role != Role::number || choices()[other].role != Role::number ||
              distance_between(first.value, first.simplest()) < step)
            continue;
          const std::uint64_t by = first.value > first.simplest() ? 0 - step : step;
          attempt_draft(gate, [&](Draft& draft) {
            draft[one] = shifted(draft[one], by);
            draft[other] = shifted(draft[other], keeps_sum ? 0 - by : by);
          });
        }
      }
    }
  }
}

// The top bit of a number falls, and the others rise as far as they can, to fall again later.
void borrow(InputGate& gate) {
  for (std::size_t at = 0; at + 1 < gate.best().tape().choices.size(); ++at) {
    const Choice leading = gate.best().tape().choices[at];

    if (leading.role != Role::top_bit || leading.value == 0) continue;
    attempt_draft(gate, [&](Draft& draft) {
      draft[at] = 0;
      draft[at + 1] = std::numeric_limits<Number>::max();
    });
  }
}

// A real keeps about its value, with an exponent nearer to 0.
void round_reals(InputGate& gate) {
  for (std::size_t at = 0; at + 1 < gate.best().tape().choices.size(); ++at) {
    const Choice exponent = gate.best().tape().choices[at];
    if (exponent.role != Role::exponent) continue;
    Decimal rounded{exponent.value, gate.best().tape().choices[at + 1].value};
    std::vector<Decimal> candidates;
    while (rounded.exponent < 0 && rounded.digits != 0) {
      const Number away = rounded.digits > 0 ? 1 : -1;
      rounded = {rounded.exponent + 1, rounded.digits / 10};
      candidates.insert(candidates.begin(), {rounded, {rounded.exponent, rounded.digits + away}});
    }
    const auto attempt = [&](const Decimal& candidate) {
      return attempt_draft(gate, [&](Draft& draft) {
        draft[at] = candidate.exponent;
        draft[at + 1] = candidate.digits;
      });
    };
    if (std::ranges::any_of(candidates, attempt)) continue;
    // A huge one is whole already. Its digits take over what they can of the exponent.
    while (rounded.exponent > 0 && distance_between(rounded.digits, 0) <= Decimal::kMostDigits / 10)
      rounded = {rounded.exponent - 1, rounded.digits * 10};
    attempt(rounded);
  }
}

}  // namespace

std::vector<Pass<Input>> structure_passes() {
  return {{"cut_items", cut_items},
          {"hoist", hoist},
          {"simplify_nodes", simplify_nodes},
          {"join_lists", join_lists},
          {"swap_spans", swap_spans},
          {"lower_and_cut", lower_and_cut},
          {"try_near_values", try_near_values},
          {"trade", trade},
          {"borrow", borrow},
          {"round_reals", round_reals}};
}

}  // namespace rulefuzz::choices
