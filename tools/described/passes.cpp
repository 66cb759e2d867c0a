#include "rulefuzz/described/passes.hpp"

#include <numeric>
#include <set>

#include "rulefuzz/described/edits.hpp"
#include "rulefuzz/described/fillers.hpp"

namespace rulefuzz::described {
namespace {

// Passes that try every pair of cells stop here.
constexpr std::size_t kMostCellsForPairs = 16;

struct Site {
  const std::vector<Item>* items;
  Block* block;
  std::size_t place;

  [[nodiscard]] const Item& item() const { return (*items)[place]; }
  [[nodiscard]] Value& value() const { return (*block)[place]; }
};

struct Cell {
  Number* number;
  Number goal;
  bool is_letter;
};

void add_sites(const std::vector<Item>& items, Block& block, std::vector<Site>& sites) {
  for (std::size_t place = 0; place < items.size(); ++place) {
    sites.push_back({&items, &block, place});
    for (Block& round : block[place].rounds) add_sites(items[place].body, round, sites);
  }
}

// A copy of the best input, to change and propose.
class Draft {
 public:
  Draft(const Description& description, Gate<Block>& gate)
      : description_(description), gate_(gate), block_(gate.best()) {
    add_sites(description.items, block_, sites);
    for (const Site& site : sites) {
      if (site.item().is_size) continue;
      for (Number& number : site.value().cells) {
        const bool is_edge = site.item().kind == Item::Kind::edges;
        const bool is_weight =
            is_edge && static_cast<std::size_t>(&number - site.value().cells.data()) % site.value().columns == 2;
        cells.push_back({&number,
                         is_weight ? 0
                         : is_edge ? site.value().low
                                   : simplest(site.item(), site.value()),
                         site.item().kind == Item::Kind::letters});
      }
    }
  }

  // What cannot be repaired still goes to the gate as the best itself, so that the gate's clock is read.
  bool propose() { return gate_.attempt(repair(description_, block_) ? std::move(block_) : Block(gate_.best())); }

  std::vector<Site> sites;
  std::vector<Cell> cells;  // All but the sizes.

 private:
  const Description& description_;
  Gate<Block>& gate_;
  Block block_;
};

class Shrinker {
 public:
  Shrinker(const Description& description, Gate<Block>& gate) : description_(description), gate_(gate) {}

  void drop_counted() {
    const auto is_count = [](const Item& item) { return item.is_size && item.sizes.empty(); };
    for (std::size_t s = 0; find_site(s, is_count); ++s) {
      const auto size = [&] {
        return look(s, [](const Site& site) {
          return static_cast<std::size_t>(std::clamp<Number>(site.value().cells[0], 0, kMaxCells));
        });
      };
      delete_adaptively(size, [&](std::size_t first, std::size_t count) {
        const auto attempt_removal = [&](bool renumber) {
          return attempt([&](Draft& copy) {
            remove_run(*copy.sites[s].items, *copy.sites[s].block, copy.sites[s].place, first, count, renumber);
          });
        };
        return attempt_removal(true) || attempt_removal(false);
      });
    }
  }

  void drop_letters() {
    for (std::size_t s = 0; find_site(s, [](const Item& item) { return item.longest.has_value(); }); ++s) {
      delete_adaptively([&] { return look(s, [](const Site& site) { return site.value().cells.size(); }); },
                        [&](std::size_t first, std::size_t count) {
                          return attempt([&](Draft& copy) {
                            erase_run(copy.sites[s].value().cells, first, count);
                            copy.sites[s].value().columns -= count;
                          });
                        });
    }
  }

  void clear_blocks() {
    const auto uncleared = [](Draft& copy) {
      std::erase_if(copy.cells, [](const Cell& cell) { return *cell.number == cell.goal; });
      return copy.cells.size();
    };
    const auto size = [&] {
      Draft copy = draft();
      return uncleared(copy);
    };
    delete_adaptively(size, [&](std::size_t first, std::size_t count) {
      return attempt([&](Draft& copy) {
        const std::size_t end = std::min(first + count, uncleared(copy));
        for (std::size_t i = first; i < end; ++i) *copy.cells[i].number = copy.cells[i].goal;
      });
    });
  }

  // Differences and order often matter more than the values.
  void lower_together() {
    for (const Number divisor : {1000, 10, 2}) {
      while (change_numbers([&](const Cell& cell) { return cell.goal + (*cell.number - cell.goal) / divisor; })) {
      }
    }
    std::vector<Number> values = values_in_use();
    const auto zero = std::ranges::lower_bound(values, 0);
    change_numbers([&](const Cell& cell) {
      return std::ranges::lower_bound(values, *cell.number) - zero +
             (zero != values.end() && *zero > 0 && *cell.number > 0 ? 1 : 0);
    });
    for (Number step = Number{1} << 60; step > 0; step /= 2) {
      const auto can_step = [&](const Cell& cell) {
        return distance_between(std::min(*cell.number, cell.goal), std::max(*cell.number, cell.goal)) >=
               static_cast<std::uint64_t>(step);
      };
      change_numbers([&](const Cell& cell) {
        return !can_step(cell) ? *cell.number : *cell.number > cell.goal ? *cell.number - step : *cell.number + step;
      });
    }
  }

  void lower_equal_values() {
    const std::vector<Number> values = values_in_use();
    if (values.size() > kMostCellsForPairs) return;
    for (Number value : values) {
      approach(value, 0, [&](Number lower) {
        const bool taken =
            change_numbers([&](const Cell& cell) { return *cell.number == value ? lower : *cell.number; });
        if (taken) value = lower;
        return taken;
      });
    }
  }

  void lower_singly() {
    for (std::size_t i = 0;; ++i) {
      const Draft now = draft();
      while (i < now.cells.size() && *now.cells[i].number == now.cells[i].goal) ++i;
      if (i >= now.cells.size()) return;
      const auto set_to = [&](Number lower) {
        return attempt([&](Draft& copy) {
          if (i < copy.cells.size()) *copy.cells[i].number = lower;
        });
      };
      approach(*now.cells[i].number, now.cells[i].goal, set_to);
    }
  }

  // Pouring one number into another keeps their sum, and leaves a cell that may then be dropped.
  void change_pairs() {
    const std::size_t count = draft().cells.size();
    for (std::size_t a = 0; a < count * count && count <= kMostCellsForPairs; ++a) {
      for (const bool pours : {true, false}) {
        attempt([&](Draft& copy) {
          if (a / count == a % count || copy.cells.size() != count) return;
          const Cell& from = copy.cells[a / count];
          const Cell& to = copy.cells[a % count];
          Number sum = 0;
          if (!pours) std::swap(*from.number, *to.number);
          if (pours && !__builtin_add_overflow(*to.number, *from.number - from.goal, &sum))
            *to.number = sum, *from.number = from.goal;
        });
      }
    }
  }

 private:
  [[nodiscard]] Draft draft() const { return {description_, gate_}; }

  // Moves `site` on to the next whose item is wanted.
  template <class Wanted>
  bool find_site(std::size_t& site, const Wanted& wanted) const {
    const Draft now = draft();
    while (site < now.sites.size() && !wanted(now.sites[site].item())) ++site;
    return site < now.sites.size();
  }

  template <class Look>
  std::invoke_result_t<Look, const Site&> look(std::size_t site, const Look& look_at) const {
    return look_at(draft().sites.at(site));
  }

  template <class Edit>
  bool attempt(const Edit& edit) {
    Draft copy = draft();
    edit(copy);
    return copy.propose();
  }

  template <class Change>
  bool change_numbers(const Change& change) {
    return attempt([&](Draft& copy) {
      for (const Cell& cell : copy.cells) *cell.number = cell.is_letter ? *cell.number : change(cell);
    });
  }

  [[nodiscard]] std::vector<Number> values_in_use() const {
    std::set<Number> values;
    const Draft now = draft();
    for (const Cell& cell : now.cells) {
      if (!cell.is_letter) values.insert(*cell.number);
    }
    return {values.begin(), values.end()};
  }

  // Bisects between a value and its goal, after trying the goal and the values next to it.
  template <class Try>
  static void approach(Number value, Number goal, const Try& try_value) {
    for (int near = 0; near < 3 && goal != value; ++near, goal += value > goal ? 1 : -1) {
      if (try_value(goal)) return;
    }
    while (goal != value) {
      const Number middle = std::midpoint(goal, value);
      if (try_value(middle)) {
        value = middle;
      } else {
        goal = middle + (value > middle ? 1 : -1);
      }
    }
  }

  const Description& description_;
  Gate<Block>& gate_;
};

}  // namespace

std::vector<Pass<Block>> passes_for(const std::shared_ptr<const Description>& description) {
  const auto pass = [&](const char* name, void (Shrinker::*step)()) {
    return Pass<Block>{name, [description, step](Gate<Block>& gate) { (Shrinker(*description, gate).*step)(); }};
  };
  return {pass("drop_counted", &Shrinker::drop_counted),
          pass("drop_letters", &Shrinker::drop_letters),
          pass("clear_blocks", &Shrinker::clear_blocks),
          pass("lower_together", &Shrinker::lower_together),
          pass("lower_equal_values", &Shrinker::lower_equal_values),
          pass("lower_singly", &Shrinker::lower_singly),
          pass("change_pairs", &Shrinker::change_pairs)};
}

}  // namespace rulefuzz::described
