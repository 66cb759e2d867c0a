// either: ... or: ...: one of several kinds of line.
#include <deque>

#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Either final : public Construct {
 public:
  void run(Medium& medium) const override {
    medium.scope.note(column, {});
    if (medium.reader != nullptr) return read(medium);
    branches[static_cast<std::size_t>(medium.choices.integer(label, 0, last(), Role::kind))].run(medium);
  }

  std::deque<Block> branches;
  Label label = 0;
  std::size_t column = 0;

 private:
  [[nodiscard]] Number last() const { return static_cast<Number>(branches.size()) - 1; }

  // The first kind that fits a whole line. Failing that, the one that fits best, which may show the mistake.
  void read(Medium& medium) const {
    const auto read_as = [&](Number kind) {
      medium.choices.record({kind, 0, last(), label, Role::kind});
      branches[static_cast<std::size_t>(kind)].run(medium);
    };
    std::pair<bool, std::size_t> best_fit;
    Number best = 0;
    for (Number kind = 0; kind <= last(); ++kind) {
      bool is_kept = false;
      const auto [reached, succeeds] =
          medium.try_reading([&] { read_as(kind); }, [&] { return is_kept = medium.at_line_end() || medium.json; });
      if (is_kept) return;
      if (std::pair(succeeds, reached) <= best_fit) continue;
      best_fit = {succeeds, reached};
      best = kind;
    }
    read_as(best);
  }
};

}  // namespace

bool parse_either(Parser& parser, LineParser& line, Block& block) {
  const Position at = line.peek().at;
  if (line.sees("or") && line.sees(":", 1))
    throw DescriptionError(at, "this `or` follows no `either`; indent the two alike");
  if (!line.accept_statement("either")) return false;
  line.expect(":");
  auto either = std::make_unique<Either>();
  const std::size_t first = parser.origins.size();
  Glossary hidden;
  parser.parse_branch(line, either->branches.emplace_back(), hidden);
  while (std::optional<LineParser> next = parser.continuation(line, "or"))
    parser.parse_branch(*next, either->branches.emplace_back(), hidden);
  either->label = parser.new_label({"either", Role::kind});
  either->column = parser.new_column();
  parser.items_so_far += 2;
  parser.finish(either->column, first, hidden);
  parser.add(block, at, std::move(either));
  return true;
}

}  // namespace rulefuzz::language
