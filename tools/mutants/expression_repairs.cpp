#include <fmt/format.h>

#include "tools/mutants/repairs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

constexpr std::size_t kMostOtherNames = 12;
constexpr std::string_view kRelations = "< <= > >= == !=";
// Each of a group may have been meant for any other.
constexpr std::array<std::string_view, 12> kKin{"+ - * / %",
                                                "= += -= *=",
                                                "++ --",
                                                "true false",
                                                "True False",
                                                "floor ceil round",
                                                "& && | ^",
                                                "first second",
                                                "front back",
                                                "lower_bound upper_bound",
                                                "bisect_left bisect_right",
                                                "pop shift"};

class ExpressionRepairer {
 public:
  ExpressionRepairer(const Code& code, const Variables& variables, const Region& region, EditList& list)
      : code_(code), variables_(variables), region_(region), list_(list) {}

  void repair() {
    for (std::size_t at = region_.first; at <= region_.last; ++at) {
      change_operator(at);
      if (variables_.is_variable(at) || code_.is_number(at)) change_name(at);
      if (starts_a_value(at)) change_value(at, variables_.operand_end(at));
      if (code_.is(at, "&& || and or")) drop_clauses(at);
    }
    if (region_.form != Region::Form::condition) return;
    const char* const negation = code_.syntax.has_indented_blocks ? "not ({})" : "!({})";
    list_.replace(Kind::negation, 3, region_.first, region_.last,
                  fmt::format(fmt::runtime(negation), code_.text(region_.first, region_.last)));
  }

 private:
  [[nodiscard]] bool ends_a_value(std::size_t at) const {
    return code_.is_name(at) || code_.is_number(at) || code_.is_string(at) || code_.is(at, ") ]");
  }

  void offer_all(Kind kind, int rarity, std::size_t at, std::string_view others) {
    for (const std::string_view other : words_of(others)) list_.replace(kind, rarity, at, at, std::string(other));
  }

  void change_operator(std::size_t at) {
    if (code_.is(at, "! not -") && !ends_a_value(at - 1)) list_.replace(Kind::operation, 3, at, at, "");
    if (code_.is(at, "+ - * &") && !ends_a_value(at - 1)) return;
    if (code_.is(at, kRelations) && !code_.is_angle_bracket(at)) offer_all(Kind::comparison, 3, at, kRelations);
    if (code_.is(at, "=== !==")) offer_all(Kind::comparison, 3, at, "< <= > >=");
    if (code_.is(at, "=") && region_.form == Region::Form::condition) offer_all(Kind::comparison, 1, at, "==");
    if (code_.is(at, "==") && region_.form == Region::Form::statement && !code_.syntax.has_indented_blocks)
      offer_all(Kind::operation, 3, at, "=");
    if (code_.syntax.has_indented_blocks && code_.is(at, "/ // %")) offer_all(Kind::operation, 2, at, "/ // %");
    if (code_.is(at, "=") && !code_.syntax.has_types && !is_plain_assignment(at)) return;
    for (const std::string_view group : kKin) {
      if (code_.is(at, group)) offer_all(Kind::operation, code_.is_word(at) ? 2 : 4, at, group);
    }
  }

  // One target, with no other assignment after it.
  [[nodiscard]] bool is_plain_assignment(std::size_t at) const {
    for (std::size_t next = at + 1; next <= region_.last; next = code_.after(next)) {
      if (code_.is(next, "=")) return false;
    }
    return code_.is_word(region_.first) && variables_.operand_end(region_.first) + 1 == at;
  }

  [[nodiscard]] bool is_within_brackets(std::size_t at) const {
    std::size_t next = region_.first;
    while (next < at) next = code_.after(next);
    return next > at;
  }

  void change_name(std::size_t at) {
    if (code_.syntax.has_indented_blocks && code_.is(at + 1, "=") && is_within_brackets(at)) return;
    const bool is_number = code_.is_number(at);
    int place = 0;
    for (const std::string_view name : variables_.alike(at, is_number ? kMostOtherNames / 3 : kMostOtherNames))
      list_.replace(Kind::name, (is_number ? 6 : 3) + place++ / 4, at, at, std::string(name));
  }

  // What is assigned to, or read into, is no value.
  [[nodiscard]] bool starts_a_value(std::size_t at) const {
    const bool is_call = code_.is_name(at) && code_.is(at + 1, "(") && !code_.is(at - 1, ". -> :: new");
    if (!is_call && (!variables_.is_variable(at) || !variables_.is_plain(at))) return false;
    const std::size_t last = variables_.operand_end(at);
    const bool is_whole_statement = at == region_.first && region_.form == Region::Form::statement;
    if (last > region_.last || is_whole_statement || code_.is_assignment(last + 1) || code_.is(last + 1, "++ -- =>"))
      return false;
    if (code_.is(at - 1, "++ -- >> for lambda del") || (code_.is(at - 1, "&") && !ends_a_value(at - 2))) return false;
    for (std::size_t next = last + 1; !code_.syntax.has_types && code_.is(next, ",");) {
      next = variables_.operand_end(next + 1) + 1;
      if (code_.is(next, "= in") && !is_within_brackets(at)) return false;
    }
    return true;
  }

  void change_value(std::size_t first, std::size_t last) {
    const std::string value = code_.text(first, last);
    const bool binds_tighter = code_.is(first - 1, "* / // % - ! ** )") || code_.is(last + 1, "* / // % **");
    const bool is_a_bound = code_.is(first - 1, "[ < <= > >= , (") || code_.is(last + 1, kRelations);
    for (const char* const step : {" + 1", " - 1"})
      list_.replace(Kind::bound, is_a_bound ? 3 : 4, first, last,
                    binds_tighter ? "(" + value + step + ")" : value + step);
    for (const char* const constant : {"0", "1"}) list_.replace(Kind::constant, 6, first, last, constant);
    for (const char* const scaling : {" * 2", " / 2"}) list_.replace(Kind::bound, 7, first, last, value + scaling);
    drop_operand(first, last);
    if (!code_.syntax.has_types) return;
    const std::string wide = "(" + std::string(code_.syntax.wide_type) + ") ";
    if (code_.is(last + 1, "* +"))
      list_.replace(Kind::type, code_.is(last + 1, "*") ? 3 : 5, first, last, wide + value);
    if (code_.is(last + 1, "/")) list_.replace(Kind::type, 4, first, last, "(double) " + value);
  }

  void drop_operand(std::size_t first, std::size_t last) {
    constexpr std::string_view kArithmetic = "+ - * / // %";
    if (code_.is(first - 1, kArithmetic) && ends_a_value(first - 2) && first - 2 >= region_.first)
      list_.replace(Kind::bound, 5, first - 2, last, std::string(code_[first - 2]));
    if (!code_.is(last + 1, kArithmetic) || last + 2 > region_.last) return;
    if (code_.is_number(last + 2)) list_.replace(Kind::bound, 1, first, last + 2, code_.text(first, last));
    list_.replace(Kind::bound, 5, first, last + 2, std::string(code_[last + 2]));
  }

  // Each side of an && or ||, as far as the next one.
  void drop_clauses(std::size_t joint) {
    constexpr std::string_view kEdges = "&& || and or ? : , ; = return if else";
    std::size_t first = joint;
    while (first > region_.first && !code_.is(first - 1, kEdges) && code_.partner(first - 1) < first)
      first = code_.partner(first - 1);
    std::size_t last = joint;
    while (last < region_.last && !code_.is(last + 1, kEdges) && code_.partner(last + 1) > last)
      last = code_.partner(last + 1);
    if (first == joint || last == joint) return;
    list_.replace(Kind::operation, 4, first, last, code_.text(first, joint - 1));
    list_.replace(Kind::operation, 4, first, last, code_.text(joint + 1, last));
  }

  const Code& code_;
  const Variables& variables_;
  const Region& region_;
  EditList& list_;
};

}  // namespace

void repair_expressions(const Code& code, const Variables& variables, const Region& region, EditList& list) {
  if (region.form != Region::Form::gap) ExpressionRepairer(code, variables, region, list).repair();
}

}  // namespace rulefuzz::mutants
