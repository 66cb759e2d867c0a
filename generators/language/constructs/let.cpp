// let cells = n * m: a name that prints nothing.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Let final : public Construct {
 public:
  void run(Medium& medium) const override { medium.scope.note(column, {0, 1, 1, medium.number(value, name)}); }

  std::string name;
  Expression value;
  std::size_t column = 0;
};

}  // namespace

bool parse_let(Parser& parser, LineParser& line, Block& block) {
  if (!line.accept_statement("let")) return false;
  const Token& name = line.expect_name();
  line.expect("=");
  auto let = std::make_unique<Let>();
  let->name = name.text;
  let->value = line.value();
  line.expect_end();
  let->column = parser.declare(name, 0, let->value.unit, {&block, {}, {let->value}});
  parser.add(block, name.at, std::move(let));
  return true;
}

}  // namespace rulefuzz::language
