// let cells = n * m: a name that prints nothing.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Let final : public Construct {
 public:
  void run(Medium& medium) const override {
    const Number number = medium.number(value, name);
    medium.scope.note(column, {0, 1, 1, number});
    if (!is_an_argument) return;
    std::string word;
    Field{name, Role::number, value.unit}.write(number, word);
    medium.literal(word, false);
  }

  std::string name;
  Expression value;
  std::size_t column = 0;
  bool is_an_argument = false;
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
  const bool is_an_argument = let->is_an_argument = parser.begin_item(name.text);
  parser.add(block, name.at, std::move(let));
  if (is_an_argument) parser.end_item(block, Arguments::Brackets::none, parser.origins.size() - 1);
  return true;
}

}  // namespace rulefuzz::language
