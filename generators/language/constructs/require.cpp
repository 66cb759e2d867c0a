// require CONDITION: a restriction. It is met by changing the item that it mentions last, or by the repeat that it is
// about.
#include "generators/language/constructs.hpp"
#include "generators/language/mending.hpp"

namespace rulefuzz::language {
namespace {

class Require final : public Construct {
 public:
  enum class When { always, drawing, checking };

  void run(Medium& medium) const override {
    if (when != When::always && (when == When::drawing) != medium.may_mend()) return;
    if (!(medium.may_mend() ? mend(condition, medium) : medium.scope.holds(condition))) medium.reject(why);
  }

  // Fixed cells come first, so that counts can go round them. Breaking cycles keeps the count of roots.
  [[nodiscard]] int turn() const override {
    if (condition.op == Op::acyclic) return 3;
    const auto is_aggregate = [](const Expression& side) { return side.is_aggregate(); };
    return condition.is_comparison() && std::any_of(condition.operands.begin(), condition.operands.end(), is_aggregate)
               ? 2
               : 1;
  }

  Expression condition;
  std::string why;
  When when = When::always;
};

void add_require(Parser& parser, Block& block, const Expression& condition, const std::string& why, Position at,
                 Require::When when) {
  auto require = std::make_unique<Require>();
  require->condition = condition;
  require->why = why;
  require->when = when;
  parser.add_condition(block, condition, at, std::move(require));
}

// Within one round of these repeats, their names have one value each.
void enter_rounds(Expression& expression, const std::vector<std::size_t>& repeats) {
  std::vector<std::size_t>& own = expression.name.repeats;
  const bool picks_a_round = expression.op == Op::cell && expression.operands.size() != expression.name.dimensions;
  if (!picks_a_round)
    own.erase(own.begin(), std::mismatch(own.begin(), own.end(), repeats.begin(), repeats.end()).first);
  for (Expression& operand : expression.operands) enter_rounds(operand, repeats);
}

// Whether it is a sum of what each round adds. `labels` gains those whose values count, and not only their number.
bool is_total(const Expression& cost, const Parser& parser, std::vector<Label>& labels) {
  if (cost.op == Op::add)
    return is_total(cost.operands[0], parser, labels) && is_total(cost.operands[1], parser, labels);
  if (cost.op == Op::multiply && cost.operands[1].op == Op::constant) return is_total(cost.operands[0], parser, labels);
  if (cost.op != Op::sum && cost.op != Op::length && cost.op != Op::count) return false;
  const std::function<void(const Expression&)> add_labels = [&](const Expression& part) {
    if (part.op == Op::length || part.op == Op::count) return;
    if (part.is_name())
      labels.insert(labels.end(), parser.origins[part.name.order].labels.begin(),
                    parser.origins[part.name.order].labels.end());
    std::for_each(part.operands.begin(), part.operands.end(), add_labels);
  };
  add_labels(cost);
  const Name* name = cost.latest_name();
  return cost.operands[0].op != Op::each && name != nullptr && !name->repeats.empty();
}

// Returns false if it is no rule that a repeat can keep to by itself.
bool hand_to_repeat(Parser& parser, const Block& block, const Expression& condition) {
  const Name* latest = condition.latest_name();
  if (latest == nullptr || latest->repeats.empty()) return false;
  const std::size_t repeat = latest->repeats.front();
  const auto is_of_another = [&](const Expression& name) {
    return !name.name.repeats.empty() && name.name.repeats.front() != repeat;
  };
  if (parser.repeats.count(repeat) == 0 || parser.repeats[repeat].first != &block ||
      condition.latest_name(is_of_another) != nullptr)
    return false;
  RoundRules& rules = *parser.repeats[repeat].second;
  if (condition.op == Op::distinct && latest->repeats.size() == 1) rules.distinct.push_back(condition);
  if (condition.op == Op::distinct) return latest->repeats.size() == 1;
  if (condition.op == Op::sorted && !rules.sorted && latest->repeats.size() == 1)
    return (rules.sorted = condition).has_value();
  const bool is_reversed = condition.op == Op::at_least || condition.op == Op::greater;
  if (!is_reversed && condition.op != Op::at_most && condition.op != Op::less) return false;
  RoundRules::Cap cap{condition.operands[is_reversed ? 1 : 0], condition.operands[is_reversed ? 0 : 1]};
  const Name* in_limit = cap.limit.latest_name();
  if ((in_limit != nullptr && !in_limit->repeats.empty()) || !is_total(cap.cost, parser, cap.labels)) return false;
  if (condition.op == Op::less || condition.op == Op::greater)
    cap.limit = operation(Op::subtract, cap.limit.at, {cap.limit, {Op::constant, cap.limit.at, 1, cap.limit.unit}});
  rules.caps.push_back(cap);
  return true;
}

// As `n <= 10` and `min(a) >= 0` do, wherever they hold for every value of the name.
void narrow_range(Parser& parser, const Block& block, const Expression& condition) {
  if (!condition.is_comparison() || condition.op == Op::unequal) return;
  const bool is_turned = condition.operands[0].op == Op::constant;
  const Expression& limit = condition.operands[is_turned ? 0 : 1];
  const Expression& side = condition.operands[is_turned ? 1 : 0];
  const bool is_an_extreme = side.op == Op::minimum || side.op == Op::maximum;
  const Expression& named = is_an_extreme ? side.operands[0] : side;
  if (limit.op != Op::constant || !named.is_name() || !named.operands.empty()) return;
  const Parser::Origin& origin = parser.origins[named.name.order];
  if (origin.labels.size() != 1 || (origin.block != &block && !parser.is_outermost(block))) return;
  Field& field = parser.field(origin.labels.front());
  const bool is_strict = condition.op == Op::less || condition.op == Op::greater;
  if (!field.has_bounds || field.unit != limit.unit || limit.number >= field.most || limit.number <= field.least)
    return;
  const bool caps = (condition.op == Op::less || condition.op == Op::at_most) != is_turned;
  if ((caps || condition.op == Op::equal) && side.op != Op::minimum)
    field.most = static_cast<Number>(limit.number) - (is_strict ? 1 : 0);
  if ((!caps || condition.op == Op::equal) && side.op != Op::maximum)
    field.least = static_cast<Number>(limit.number) + (is_strict ? 1 : 0);
}

void add_parts(Parser& parser, Block& block, Expression condition, const std::string& why, Position at) {
  if (condition.op == Op::both) {
    for (const Expression& part : condition.operands) add_parts(parser, block, part, why, at);
  } else if (const Name* single = condition.name_of_one_round()) {
    // A name from a repeat, used as one value: the condition holds in each round.
    const Name driver =
        *condition.latest_name([&](const Expression& name) { return name.name.repeats == single->repeats; });
    if (condition.latest_name()->order > driver.order) throw DescriptionError(at, kManyValues);
    enter_rounds(condition, driver.repeats);
    if (condition.name_of_one_round() != nullptr) throw DescriptionError(at, kManyValues);
    add_parts(parser, *parser.origins[driver.order].block, condition, why, at);
  } else {
    narrow_range(parser, block, condition);
    add_require(parser, block, condition, why, at,
                hand_to_repeat(parser, block, condition) ? Require::When::checking : Require::When::always);
  }
}

}  // namespace

bool parse_require(Parser& parser, LineParser& line, Block& block) {
  const Position at = line.peek().at;
  if (!line.accept("require")) return false;
  const Expression condition = line.condition();
  line.expect_end();
  const std::string& comment = line.source.comment;
  add_parts(parser, block, condition,
            "this breaks `" + line.source.text + "`" + (comment.empty() ? "" : ": " + comment), at);
  return true;
}

void add_wish(Parser& parser, Block& block, const Expression& condition, const std::string& why) {
  add_require(parser, block, condition, why, condition.at, Require::When::drawing);
}

}  // namespace rulefuzz::language
