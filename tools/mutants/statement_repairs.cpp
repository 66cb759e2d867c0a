#include <set>

#include "tools/mutants/repairs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

using enum Region::Form;

constexpr std::size_t kNearLines = 4;
constexpr std::size_t kFarLines = 40;

/// A statement that could stand elsewhere too, without its semicolon.
struct Spare {
  std::string text;
  std::size_t first;  // The tokens whose variables it needs.
  std::size_t last;
  int rarity;
  std::size_t reach;  // In lines.
};

class StatementRepairer {
 public:
  StatementRepairer(const Code& code, const Outline& outline, const Variables& variables, EditList& list)
      : code_(code),
        outline_(outline),
        variables_(variables),
        list_(list),
        is_python_(code.syntax.has_indented_blocks) {}

  void repair() {
    for (const Region& region : outline_.regions) gather_spares(region);
    for (const Region& region : outline_.regions) {
      if (region.form == condition) change_keyword(region);
      if (region.form == statement && !code_.is(region.first, "return"))
        list_.replace(Kind::dropped_statement, 4, region.first, region.last, is_python_ ? "pass" : ";");
      if (region.form == statement || region.form == gap) add_spares(region);
    }
  }

 private:
  void gather_spares(const Region& region) {
    if (region.form == gap) return;
    const std::size_t last = code_.is(region.last, ";") ? region.last - 1 : region.last;
    const bool is_initial = region.form == value && code_.is(region.first - 1, "=") && code_.is_name(region.first - 2);
    const std::size_t first = is_initial ? region.first - 2 : region.first;
    if ((is_initial || region.form == statement) && code_.is_name(first) && first <= last) {
      spares_.push_back({code_.text(first, last), first, last, 5, kFarLines});
      const std::map<std::string_view, std::string> opposites{{"true", "false"}, {"false", "true"}, {"True", "False"},
                                                              {"False", "True"}, {"0", "1"},        {"1", "0"}};
      if (last > first && code_.is(last - 1, "=") && opposites.contains(code_[last]))
        spares_.push_back({code_.text(first, last - 1) + " " + opposites.at(code_[last]), first, last, 4, kFarLines});
    }
    for (std::size_t at = first; at <= last; ++at) {
      const std::size_t end = variables_.operand_end(at);
      if (!variables_.is_variable(at) || !variables_.is_plain(at) || code_.is(end, ")") || end > last) continue;
      const std::string operand = code_.text(at, end);
      spares_.push_back({operand + " = 0", at, end, 5, kNearLines});
      spares_.push_back({operand + (is_python_ ? " += 1" : "++"), at, end, 6, kNearLines / 2});
      spares_.push_back({operand + (is_python_ ? " -= 1" : "--"), at, end, 6, kNearLines / 2});
    }
  }

  [[nodiscard]] bool fits(const Spare& spare, std::size_t at) const {
    for (std::size_t own = spare.first; own <= spare.last; ++own) {
      if (!variables_.is_variable(own)) continue;
      if (!variables_.is_visible(code_[own], at)) return false;
      const bool is_assigned = spare.first == spare.last || variables_.is_assigned(own);
      if (is_assigned && !variables_.may_assign(code_[own], at)) return false;
    }
    return true;
  }

  void add_spares(const Region& region) {
    const std::size_t line = code_.line(region.last);
    for (const Spare& spare : spares_) {
      const std::size_t distance = distance_between(line, code_.line(spare.first));
      if (distance <= spare.reach && fits(spare, region.last))
        add(region, spare.text, spare.rarity + (distance > kNearLines ? 1 : 0));
    }
    if (region.form == gap) return;
    if (region.is_in_loop) add(region, "break", 4);
    if (region.is_in_loop) add(region, "continue", 5);
    if (code_.syntax.has_macros_and_pointers) add(region, "return 0", 5);
  }

  void add(const Region& region, const std::string& spare, int rarity) {
    const bool leaves = region.form == statement && code_.is(region.first, "return break continue throw raise");
    const std::string own = code_.text(region.first, region.last);
    const std::string ended = is_python_ ? spare : spare + ";";
    const std::string joint = code_.is(region.last, "; {") ? " " : "; ";
    const bool needs_braces = region.is_lone && region.form == statement && !is_python_;
    const auto replace = [&](const std::string& both) {
      list_.replace(Kind::added_statement, rarity, region.first, region.last, needs_braces ? "{ " + both + " }" : both);
    };
    if ((region.opens_block || needs_braces) && !is_one_of(spare, "break continue")) replace(spare + "; " + own);
    if (leaves) return;
    needs_braces ? replace(own + joint + ended)
                 : list_.insert_after(Kind::added_statement, rarity, region.last, joint + ended);
  }

  void change_keyword(const Region& region) {
    const std::size_t at = region.first - (is_python_ ? 1 : 2);
    if (code_.is(at, "elif")) list_.replace(Kind::operation, 4, at, at, "if");
    if (code_.is(at, "while")) list_.replace(Kind::operation, 6, at, at, "if");
    if (!code_.is(at, "if")) return;
    if (code_.is(at - 1, "else")) return list_.replace(Kind::operation, 4, at - 1, at, "if");
    list_.replace(Kind::operation, 4, at, at, is_python_ ? "elif" : "else if");
    list_.replace(Kind::operation, 5, at, at, "while");
  }

  const Code& code_;
  const Outline& outline_;
  const Variables& variables_;
  EditList& list_;
  bool is_python_;
  std::vector<Spare> spares_;
};

}  // namespace

void repair_statements(const Code& code, const Outline& outline, const Variables& variables, EditList& list) {
  StatementRepairer(code, outline, variables, list).repair();
}

}  // namespace rulefuzz::mutants
