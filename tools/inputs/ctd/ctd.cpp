#include "tools/inputs/ctd/ctd.hpp"

#include <atomic>

#include "generators/choices/draw.hpp"
#include "tools/inputs/ctd/memory.hpp"
#include "tools/inputs/ctd/run.hpp"
#include "tools/spec/problem_error.hpp"
#include "tools/support/settings.hpp"

namespace rulefuzz::ctd {
namespace {

using namespace choices;
using enum Kind;

void visit_all(const std::vector<Node>& nodes, const std::function<void(const Node&)>& visit) {
  for (const Node& node : nodes) {
    visit(node);
    for (const std::vector<Node>* inner : {&node.operands, &node.body, &node.otherwise}) visit_all(*inner, visit);
  }
}

// Nothing unless it is a constant that a size could have.
std::optional<Number> modest_constant(const Node& node, std::size_t variables) {
  try {
    const mpz_class value = integer_of(Memory(variables, nullptr).value_of(node));
    return value <= kMaxChoices ? std::optional(value.get_si()) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  } catch (const Runaway&) {
    return std::nullopt;
  }
}

// A size counts rounds, or is a modest bound of other numbers, as a graph's count of vertices is.
std::set<Label> sizes_of(const Syntax& syntax) {
  std::set<std::size_t> counts;
  std::set<std::size_t> bounds;
  const auto note = [](const Node& expression, std::set<std::size_t>& slots) {
    visit_all({expression}, [&](const Node& part) {
      if (part.kind == variable) slots.insert(part.slot);
    });
  };
  visit_all(syntax.commands, [&](const Node& node) {
    if (node.kind == repeat || node.kind == loop) note(node.operands[0], counts);
    if (node.kind == repeat_counting || node.kind == loop_counting) note(node.operands[1], counts);
    if (node.kind == read_integer) note(node.operands[1], bounds);
  });
  visit_all(syntax.commands, [&](const Node& node) {
    for (std::size_t i = 0; node.kind == set && i < node.operands.size(); i += 2) {
      if (counts.contains(node.operands[i].slot)) note(node.operands[i + 1], counts);
    }
  });
  std::set<Label> sizes;
  visit_all(syntax.commands, [&](const Node& node) {
    if (node.kind != read_integer || node.operands.size() < 3) return;
    const std::size_t slot = node.operands[2].slot;
    if (counts.contains(slot) || (bounds.contains(slot) && modest_constant(node.operands[1], syntax.variables)))
      sizes.insert(node.label);
  });
  return sizes;
}

Prepared prepare(std::string_view text) {
  Prepared script{parse(text)};
  script.sizes = sizes_of(script.syntax);
  visit_all(script.syntax.commands, [&](const Node& node) {
    if (node.kind < less)
      script.longest = std::max(script.longest, modest_constant(node, script.syntax.variables).value_or(0));
  });
  visit_all(script.syntax.commands, [&](const Node& node) {
    if (node.kind != read_regex || node.operands[0].kind != Kind::text) return;
    try {
      const Regex& pattern =
          script.patterns.try_emplace(node.label, node.operands[0].word, node.label, script.longest).first->second;
      script.sizes.insert(pattern.sizes.begin(), pattern.sizes.end());
    } catch (const ParseError& error) {
      throw ParseError(node.at, error.what());
    }
  });
  return script;
}

class ScriptMaker final : public ReadingMaker {
 public:
  ScriptMaker(Prepared script, std::string file, std::vector<std::string> samples)
      : ReadingMaker(std::move(samples)), script_(std::move(script)), file_(std::move(file)) {
    visit_all(script_.syntax.commands, [&](const Node& node) {
      looks_ahead_ = looks_ahead_ || node.kind == match || node.kind == is_end || node.kind == read_regex;
    });
  }

  // What was written may read back otherwise: a pattern takes more, or a look ahead sees something else.
  [[nodiscard]] Made run(const Script& given) const override {
    Made made = written(given);
    if (!made.refusal && looks_ahead_) made.refusal = read(made.text).refusal;
    return made;
  }
  [[nodiscard]] Made read(const std::string& text) const override {
    try {
      return ctd::run(script_, {}, &text);
    } catch (const Runaway& runaway) {
      throw ProblemError(located(file_, {runaway.line, 1}, runaway.why) + on_the_input(text));
    }
  }
  [[nodiscard]] std::vector<Label> sizes() const override { return {script_.sizes.begin(), script_.sizes.end()}; }
  [[nodiscard]] bool can_draw() const override { return why_not().empty(); }
  [[nodiscard]] std::string why_not() const override {
    std::call_once(trying_, [this] { why_not_ = draw(*this, {}).refusal.value_or(Refusal{}).why; });
    return why_not_;
  }

 private:
  // A sound script may run away on a few of the values that are made up for it.
  [[nodiscard]] Made written(const Script& given) const {
    constexpr std::uint64_t kRunawaysPassedOver = 2;
    constexpr std::uint64_t kRunsToARunaway = 50;
    try {
      ++runs_;
      return ctd::run(script_, given, nullptr);
    } catch (const Runaway& runaway) {
      if (++runaways_ > kRunawaysPassedOver + runs_ / kRunsToARunaway)
        throw ProblemError(located(file_, {runaway.line, 1}, runaway.why));
      return {.refusal = Refusal{runaway.why, true}};
    }
  }

  Prepared script_;
  std::string file_;
  mutable std::atomic<std::uint64_t> runs_{0};
  mutable std::atomic<std::uint64_t> runaways_{0};
  bool looks_ahead_ = false;
  mutable std::once_flag trying_;
  mutable std::string why_not_;
};

}  // namespace

std::shared_ptr<const ReadingMaker> maker_of(std::string_view script, const std::string& file,
                                             std::vector<std::string> samples) {
  try {
    return std::make_shared<const ScriptMaker>(prepare(script), file, std::move(samples));
  } catch (const ParseError& error) {
    throw InputError(located(file, error.position, error.what()));
  }
}

}  // namespace rulefuzz::ctd
