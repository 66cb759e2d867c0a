#include "tools/inputs/statement/pairing.hpp"

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Layout;
using guess::Part;
using guess::Size;
using Lines = Clause::Lines;

constexpr int kLeftOver = 16;  // A part or a clause.
constexpr int kContradicted = 20;
constexpr int kUnlikely = 10;

class Pairer {
 public:
  Pairer(const Outline& outline, const Layout& layout)
      : outline_(outline), clauses_(outline.clauses), layout_(layout) {}

  // As an edit distance is found, a part at a time.
  [[nodiscard]] Pairing best(bool is_whole) const {
    std::vector<Pairing> row(clauses_.size() + 1);
    for (std::size_t used = 0; used < row.size(); ++used) {
      row[used].part_of.fill(Pairing::kNone);
      row[used].doubt = used == 0 ? 0 : row[used - 1].doubt + doubt_without(clauses_[used - 1]);
    }
    for (std::size_t part = 0; part < layout_.parts.size(); ++part) {
      const std::vector<Pairing> before = row;
      for (std::size_t used = 0; used < row.size(); ++used) {
        row[used].doubt += doubt_of_an_untold_part(part, used, row[used]);
        if (used == 0) continue;
        Pairing paired = before[used - 1];
        paired.part_of.at(used - 1) = static_cast<std::uint8_t>(part);
        paired.doubt += doubt_of_a_pair(used - 1, part, paired);
        Pairing passed = row[used - 1];
        passed.doubt += doubt_without(clauses_[used - 1]);
        row[used] = std::ranges::min(std::array{paired, row[used], passed}, {}, &Pairing::doubt);
      }
    }
    if (!is_whole) return std::ranges::min(row, {}, &Pairing::doubt);
    row.back().doubt += doubt_of_tests() + doubt_of_queries();
    return row.back();
  }

 private:
  static int doubt_without(const Clause& clause) {
    if (clause.is_drawn) return 3 * kLeftOver;
    return clause.lines == Lines::unsaid && clause.given.empty() && !clause.counts_tests ? 0 : kLeftOver;
  }

  [[nodiscard]] int doubt_of_an_untold_part(std::size_t part, std::size_t used, const Pairing& pairing) const {
    // Some statements forget the count of tests.
    if (used == 0) return part == 0 && clauses_.front().is_of_a_test ? 0 : kLeftOver;
    const Clause& clause = clauses_[used - 1];
    const bool is_one_of_its_lines = clause.count && clause.count->value && !layout_.parts[part].rows;
    return is_one_of_its_lines             ? 2 + doubt_of_values(used - 1, layout_.parts[part], pairing)
           : clause.lines == Lines::unsaid ? 2
                                           : kLeftOver;
  }

  // Tests of one line each are a run of rows.
  [[nodiscard]] bool has_tests_as_rows() const {
    return layout_.tests == Layout::Tests::none && layout_.parts.size() == 2 && layout_.parts[1].rows &&
           layout_.parts[1].rows->variable == 0 && guess::Formula{} == *layout_.parts[1].rows &&
           layout_.parts[0].lines.front().singles == 1;
  }

  [[nodiscard]] int doubt_of_tests() const {
    const bool are_counted = std::ranges::any_of(clauses_, &Clause::counts_tests);
    const int of_the_end = outline_.has_a_closing_line && layout_.closing_line.empty() ? 3 * kContradicted : 0;
    if (!outline_.has_tests() && !are_counted)
      return of_the_end + (layout_.tests == Layout::Tests::counted ? kUnlikely / 2 : 0);
    if (has_tests_as_rows() || layout_.tests == Layout::Tests::counted) return of_the_end;
    if (layout_.tests == Layout::Tests::to_the_end && !are_counted) return of_the_end;
    // A sample may hold just one.
    return of_the_end + (are_counted ? 2 * kContradicted : kUnlikely / 2);
  }

  [[nodiscard]] int doubt_of_queries() const {
    const auto has_kinds = [](const Part& part) { return part.lines.size() > 1; };
    const bool are_laid_out = std::ranges::any_of(layout_.parts, has_kinds);
    const bool are_told = outline_.queries.size() > 1;
    return (are_laid_out ? !are_told && !outline_.may_have_kinds : are_told) ? 2 * kContradicted : 0;
  }

  // True too where no earlier clause gives that name.
  [[nodiscard]] bool may_be(const std::string& name, guess::Variable variable, std::size_t at,
                            const Pairing& pairing) const {
    while (at-- > 0) {
      const std::vector<Clause::Given>& given = clauses_[at].given;
      const auto rank = static_cast<std::size_t>(std::ranges::find(given, name, &Clause::Given::name) - given.begin());
      if (rank == given.size()) continue;
      const std::size_t part = pairing.part_of.at(at);
      if (part == Pairing::kNone || layout_.parts[part].rows) return false;
      std::size_t first = 0;
      for (std::size_t earlier = 0; earlier < part; ++earlier)
        first += layout_.parts[earlier].rows ? 0 : layout_.parts[earlier].lines.front().singles;
      const std::size_t singles = layout_.parts[part].lines.front().singles;
      return singles == given.size() ? variable == first + rank : variable >= first && variable < first + singles;
    }
    return true;
  }

  [[nodiscard]] int doubt_of_rows(std::size_t at, const std::optional<Size>& rows, const Pairing& pairing) const {
    const Clause& clause = clauses_[at];
    if (clause.is_of_a_test && !clause.count && clause.counted_by.empty()) {
      const bool is_the_whole_test =
          layout_.tests != Layout::Tests::none && (at == 0 || !clauses_[at - 1].is_of_a_test);
      if (rows ? has_tests_as_rows() : is_the_whole_test) return 0;
    }
    if (clause.lines == Lines::unsaid) return 0;
    if (clause.count && clause.count->value)
      return !rows ? kUnlikely / 2 : !rows->variable && rows->offset == clause.count->value ? 0 : kContradicted;
    if (!rows)
      return clause.lines == Lines::one || (layout_.tests != Layout::Tests::none && !outline_.has_tests())
                 ? 0
                 : kContradicted;
    if (clause.lines == Lines::one) return kContradicted;
    if (clause.counted_by.empty()) return 0;
    const auto is_said = [&](guess::Variable variable) {
      return std::ranges::any_of(clause.counted_by,
                                 [&](const std::string& name) { return may_be(name, variable, at, pairing); });
    };
    if (!rows->variable || !is_said(*rows->variable) || (rows->second && !is_said(*rows->second))) return kContradicted;
    const bool has_another_formula =
        clause.count && clause.counted_by.size() == 1 && formula_of(*clause.count) != *rows;
    return has_another_formula                                           ? kContradicted
           : (clause.counted_by.size() == 2) != rows->second.has_value() ? kUnlikely
                                                                         : 0;
  }

  [[nodiscard]] bool is_as_drawn(std::size_t at, const Part& part, const Pairing& pairing) const {
    const Clause& clause = clauses_[at];
    const guess::Line& line = part.lines.front();
    const bool has_a_list = line.array || line.counts_itself;
    if (part.lines.size() > 1) return false;
    if (line.is_ragged) return clause.has_a_list && clause.length_of_list.empty();
    // A list of letters is one word.
    if (!clause.has_a_list || !has_a_list) return !has_a_list && line.singles == clause.given.size();
    if (line.singles + 1 + line.last_values != clause.given.size()) return false;
    return !line.array || clause.length_of_list.empty() ||
           (line.array->variable && may_be(clause.length_of_list, *line.array->variable, at, pairing) &&
            clause.formula_of_list == *line.array);
  }

  [[nodiscard]] int doubt_of_values(std::size_t at, const Part& part, const Pairing& pairing) const {
    const Clause& clause = clauses_[at];
    const guess::Line& line = part.lines.front();
    const std::size_t width = std::max(clause.width, clause.given.size());
    if (clause.is_drawn && width > 0) return is_as_drawn(at, part, pairing) ? 0 : 2 * kContradicted;
    if (part.lines.size() > 1) return outline_.queries.size() < 2 && clause.width > 0 ? kUnlikely : 0;
    if (line.is_ragged) return 0;
    const bool is_told_a_last_value = has_any(lower_case(clause.text), kSignsOfALastValue);
    if (line.last_values > 0 && is_told_a_last_value) return 0;
    if (line.array && line.singles > 0 && is_told_a_last_value) return kUnlikely;
    if (line.counts_itself)
      return clause.has_a_list || !clause.given.empty() || has_any(lower_case(clause.text), kSignsOfACount)
                 ? 0
                 : kContradicted;
    if (line.array && !line.array->variable) return 0;
    if (line.array && !clause.length_of_list.empty()) {
      const bool has_lost_its_first = line.singles == 1 && line.array->offset == -1;
      return may_be(clause.length_of_list, *line.array->variable, at, pairing) && !has_lost_its_first ? 0
                                                                                                      : kContradicted;
    }
    if (line.array && clause.has_a_list && width == 1 && line.singles > 0)
      return clause.given.empty() ? kUnlikely : kContradicted;
    if (line.array) return !clause.has_a_list && (width > 1 || clause.width > 0) ? kContradicted : 0;
    // A list of letters is one word.
    if (clause.has_a_list) return line.singles == 1 ? 0 : kContradicted;
    if (width == 0) return clause.length_of_list.empty() || line.singles == 1 ? 0 : kUnlikely;
    if (width == line.singles) return 0;
    return clause.width > 0 || width > line.singles ? kUnlikely + 4 : kUnlikely - 2;
  }

  [[nodiscard]] int doubt_of_a_pair(std::size_t at, std::size_t part, const Pairing& pairing) const {
    const bool is_of_a_test = part >= layout_.first_of_test;
    const bool is_misplaced =
        layout_.tests != Layout::Tests::none && outline_.has_tests() && is_of_a_test != clauses_[at].is_of_a_test;
    return (clauses_[at].is_drawn ? 2 : 1) * doubt_of_rows(at, layout_.parts[part].rows, pairing) +
           doubt_of_values(at, layout_.parts[part], pairing) + (is_misplaced ? kUnlikely : 0);
  }

  const Outline& outline_;
  const std::vector<Clause>& clauses_;
  const Layout& layout_;
};

}  // namespace

std::optional<std::size_t> Pairing::clause_of(std::size_t part) const {
  const auto* const found = std::ranges::find(part_of, part);
  return found != part_of.end() ? std::optional(static_cast<std::size_t>(found - part_of.begin())) : std::nullopt;
}

Pairing pairing_of(const Outline& outline, const Layout& layout, bool is_whole) {
  if (!outline.clauses.empty() && outline.clauses.size() <= Pairing::kMostClauses)
    return Pairer(outline, layout).best(is_whole);
  Pairing none;
  none.part_of.fill(Pairing::kNone);
  return none;
}

}  // namespace rulefuzz::statement
