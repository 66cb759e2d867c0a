#include "tools/check/reading_aids.hpp"

#include "generators/choices/draft.hpp"
#include "generators/language/described.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kMostChoices = 2000;
constexpr std::size_t kMostGrids = 4;
constexpr std::size_t kMostListsTried = 4;

// Each of its spans is one inner list, and all are as long and of one field.
bool is_grid(const choices::Tape& tape, std::size_t outer) {
  const choices::List& rows = tape.lists[outer];
  if (rows.size() == 0 || outer + rows.size() >= tape.lists.size()) return false;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const choices::List& cells = tape.lists[outer + 1 + row];
    const bool fills_span = cells.bounds.front() == rows.bounds[row] && cells.bounds.back() == rows.bounds[row + 1];
    if (!fills_span || cells.size() != tape.lists[outer + 1].size() ||
        cells.size() != rows.bounds[row + 1] - rows.bounds[row])
      return false;
  }
  return rows.bounds.back() - rows.bounds.front() > 1;
}

}  // namespace

std::vector<report::Grid> grids_of(const Input& input) {
  const auto* const described = dynamic_cast<const language::Described*>(input.maker());
  const choices::Tape& tape = input.tape();
  std::vector<report::Grid> grids;
  if (described == nullptr || tape.choices.size() > kMostChoices) return grids;
  for (std::size_t outer = 0; outer < tape.lists.size() && grids.size() < kMostGrids; ++outer) {
    if (!is_grid(tape, outer)) continue;
    const choices::List& rows = tape.lists[outer];
    const language::Field& field = described->description.fields[tape.choices[rows.bounds.front()].label];
    report::Grid& grid = grids.emplace_back(report::Grid{field.name});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::vector<std::string>& cells = grid.rows.emplace_back();
      for (std::size_t at = rows.bounds[row]; at < rows.bounds[row + 1]; ++at)
        field.write(tape.choices[at].value, cells.emplace_back());
    }
  }
  return grids;
}

std::optional<Note> origin_of_line(const Jury& jury, const Input& input, const std::string& expected,
                                   std::size_t line) {
  if (input.maker() == nullptr || input.tape().choices.size() > kMostChoices || line >= lines_of(expected).size())
    return std::nullopt;
  std::vector<std::size_t> sizes = choices::sizes_in(input);
  std::erase_if(sizes, [&](std::size_t at) { return input.tape().choices[at].value < 2; });
  sizes.resize(std::min(sizes.size(), kMostListsTried));
  for (const std::size_t at : sizes) {
    const choices::Counted counted(input, at);
    if (counted.members.size() != 1) continue;
    // How many lines the first items answer for. Nothing if their output is another altogether.
    const auto lines_for = [&](std::size_t items) -> std::optional<std::size_t> {
      choices::Draft draft(input);
      draft.cut(counted, {.first = items, .count = counted.size() - items, .renumbers = false});
      const Input start = draft.make();
      const Answer answer = jury.domain().is_legal(start) ? jury.answers().answer(start) : Answer{};
      const bool is_a_start = answer.is_known() && expected.starts_with(answer.text);
      return is_a_start ? std::optional(lines_of(answer.text).size()) : std::nullopt;
    };
    if (lines_for(1).value_or(SIZE_MAX) >= lines_of(expected).size()) continue;
    std::size_t too_few = 0;
    std::size_t enough = counted.size();
    for (std::optional<std::size_t> lines = 0; lines && too_few + 1 < enough;) {
      const std::size_t items = (too_few + enough) / 2;
      lines = lines_for(items);
      if (lines) (*lines > line ? enough : too_few) = items;
    }
    if (too_few + 1 == enough)
      return Note{"It answers command or test {0} of the {1} in the input.",
                  {std::to_string(enough), std::to_string(counted.size())}};
  }
  return std::nullopt;
}

}  // namespace rulefuzz::jobs
