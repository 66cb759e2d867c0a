#include "tools/inputs/statement/open_lines.hpp"

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Range;
using guess::Step;

// Lines that seem to run to the end of the input are as many as in the samples, unless the statement speaks of tests.
void fix_the_count(std::size_t place, Corrector& corrector, const Facts& facts) {
  const Step& step = corrector.form.steps[place];
  const std::string count = step.rounds.high.number;
  if (count.empty() || corrector.form.steps.back().depth == 0 || facts.the_input_speaks_of(kSignsOfSeveralInputs))
    return;
  corrector.attempt([&] { corrector.form.steps[place].rounds = {{count}, {count}}; });
}

// Each row is one longer than the row before it, or one shorter.
bool make_a_triangle(std::size_t place, Corrector& corrector) {
  const std::string rows = corrector.form.steps[place].rounds.high.expression;
  const bool has_a_tip = corrector.form.steps[place + 1].items.front().times.low.number == "1";
  return !rows.empty() && has_a_tip &&
         std::ranges::any_of(std::array{std::string("i"), rows + "-i+1"}, [&](const auto& length) {
           return corrector.attempt([&] {
             corrector.form.steps[place].rounds = Range::exactly("i in 1.." + rows);
             corrector.form.steps[place + 1].items.front().times = Range::exactly(length);
           });
         });
}

// Each row ends in a value that is below all others, such as -1.
bool close_each_row(std::size_t place, Corrector& corrector) {
  const Item known = corrector.form.steps[place].items.front();
  std::vector<std::string> others = known.seen;
  if (known.kind != Item::Kind::number || others.size() < 2) return false;
  std::ranges::sort(others, {}, number_in<double>);
  const std::string closing = others.front();
  others.erase(others.begin());
  return corrector.attempt([&] {
    std::vector<Item>& line = corrector.form.steps[place].items;
    line.front().seen = others;
    line.front().range.low = {others.front()};
    line.front().times.low = {"1"};
    line.push_back({.kind = Item::Kind::literal, .words = {closing}});
  });
}

}  // namespace

void settle_open_lines(Corrector& corrector, const Facts& facts) {
  for (std::size_t place = 0; place + 1 < corrector.form.steps.size(); ++place) {
    if (corrector.form.steps[place].kind != Step::Kind::repeat) continue;
    fix_the_count(place, corrector, facts);
    const std::vector<Item>& row = corrector.form.steps[place + 1].items;
    const bool is_ragged = row.size() == 1 && row.front().times.low != row.front().times.high;
    if (is_ragged && !make_a_triangle(place, corrector)) close_each_row(place + 1, corrector);
  }
}

}  // namespace rulefuzz::statement
