// if kind == "L": ... else: ...: lines that depend on an earlier value.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class If final : public Construct {
 public:
  void run(Medium& medium) const override {
    medium.scope.note(column, {});
    (medium.scope.holds(condition) ? then : otherwise).run(medium);
  }

  Expression condition;
  Block then;
  Block otherwise;
  std::size_t column = 0;
};

}  // namespace

bool parse_if(Parser& parser, LineParser& line, Block& block) {
  const Position at = line.peek().at;
  if (line.sees("else") && line.sees(":", 1))
    throw DescriptionError(at, "this `else` follows no `if`; indent the two alike");
  if (!line.accept_statement("if")) return false;
  auto branching = std::make_unique<If>();
  branching->condition = line.condition();
  if (branching->condition.name_of_one_round() != nullptr) throw DescriptionError(at, kManyValues);
  line.expect(":");
  parser.note_structure(branching->condition, Role::kind);
  const std::size_t first = parser.origins.size();
  Glossary hidden;
  parser.parse_branch(line, branching->then, hidden);
  if (std::optional<LineParser> next = parser.continuation(line, "else"))
    parser.parse_branch(*next, branching->otherwise, hidden);
  branching->column = parser.new_column();
  parser.finish(branching->column, first, hidden);
  parser.add(block, at, std::move(branching));
  return true;
}

}  // namespace rulefuzz::language
