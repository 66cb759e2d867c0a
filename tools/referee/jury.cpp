#include "tools/referee/jury.hpp"

#include <bit>

#include "tools/referee/interactor.hpp"
#include "tools/referee/majority.hpp"
#include "tools/referee/program_answers.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {
namespace {

std::uint64_t size_of(const Input& input) { return input.measure().length(); }

std::uint64_t size_classes_of(const Input& input) {
  return std::uint64_t{1} << std::bit_width(size_of(input)) |
         std::uint64_t{1} << (32 + std::bit_width(input.measure().magnitude) / 4);
}

Specification with_comparison(Specification spec) {
  spec.compare = comparison_of(spec);
  return spec;
}

WordRules word_rules_of(const Specification& spec) {
  WordRules rules{*spec.compare, spec.tolerance, spec.ignores_case, spec.any_order};
  rules.compares_nothing = !spec.compares_outputs();
  if (const std::optional<judge::Function>& function = spec.house.function)
    rules.result = function->is_a_stream ? judge::Type::Kind::unknown : function->entry().result.innermost().kind;
  return rules;
}

judge::JudgeOptions under_the_rules_of(const Specification& spec, judge::JudgeOptions options) {
  options.build.house = spec.house;
  options.partner = spec.interactor.empty() ? nullptr : std::make_shared<Interactor>(spec, options);
  return options;
}

Game completed(Game game, const Specification& spec, const Inputs& inputs) {
  if (!game.faults) game.faults = [] { return std::vector<Fault>{}; };
  if (game.bounds.empty()) game.bounds = inputs.bounds();
  if (!game.cost) game.cost = size_of;
  if (!game.features) game.features = size_classes_of;
  if (!game.bulk.whole_inputs && !spec.input.empty() && !spec.house.function) {
    game.bulk = {
        .whole_inputs = [&inputs](std::string_view text, std::size_t most) { return inputs.whole_inputs(text, most); },
        .batch = 8};
  }
  return game;
}

}  // namespace

Jury::Jury(Specification specification, Game known, judge::JudgeOptions given, std::shared_ptr<FaultLog> log)
    : spec(with_comparison(std::move(specification))),
      options(under_the_rules_of(spec, std::move(given))),
      inputs(spec, known.directed, options),
      game(completed(std::move(known), spec, inputs)),
      checker_(checker_program(spec.checker, options)),
      log_(std::move(log)),
      comparator(word_rules_of(spec), checker_ ? checker_of(*checker_, spec.checker.convention) : nullptr),
      known_faults_(std::async(std::launch::deferred, [this] { return with_hinted_solutions(game.faults()); })) {
  if (game.solvers.fast) {
    answers_ = answers_of(game.solvers);
    return;
  }
  const JuryParts parts{spec, options, inputs, comparator, faults};
  if (spec.reference.empty()) {
    auto majority = std::make_unique<MajorityAnswers>(parts);
    majority_ = majority.get();
    answers_ = std::move(majority);
    return;
  }
  answers_ = std::make_unique<ProgramAnswers>(parts, spec.reference);
  std::vector<ProgramFile> others = spec.accepted();
  std::erase_if(others, [this](const ProgramFile& program) { return program.file == spec.reference.file; });
  if (!others.empty()) deputy_ = std::make_unique<ProgramAnswers>(parts, fastest_among(others));
}

const AnswerSource& Jury::answers(const fs::path& audited) const {
  if (!deputy_ || audited != spec.reference.file) return *answers_;
  std::call_once(trying_deputy_, [this] {
    try {
      has_working_deputy_ = deputy_->plain_answer(inputs.first_case()).is_known();
    } catch (const std::runtime_error& error) {
      log::debug("the reference has no deputy: {}", error.what());
    }
  });
  return has_working_deputy_ ? *deputy_ : *answers_;
}

std::vector<Fault> Jury::with_hinted_solutions(std::vector<Fault> faults) const {
  for (const Labelled& solution : spec.solutions) {
    if (solution.hint.empty()) continue;
    const std::string name = solution.program.file.filename();
    const std::shared_ptr<judge::Program> program = build(solution.program.file, solution.program.built_with(options));
    if (program->compile_error())
      throw ProblemError("the wrong solution " + name + " does not compile:\n" + *program->compile_error());
    faults.push_back({name, name, solution.hint, std::make_shared<BatchConductor>(program)});
  }
  return faults;
}

const Interactor* Jury::interactor() const { return dynamic_cast<const Interactor*>(options.partner.get()); }

const Jury& Jury::narrowed(const void* key, const std::function<Specification()>& specify) const {
  const std::lock_guard lock(groups_mutex_);
  std::unique_ptr<const Jury>& narrow = groups_[key];
  if (!narrow) {
    narrow = std::make_unique<const Jury>(specify(), Game{}, options, log_);
    narrow->comparator.answers_are_hints = comparator.answers_are_hints.load();
    if (interactor() != nullptr)
      narrow->interactor()->judges_only_stored_tests = interactor()->judges_only_stored_tests.load();
  }
  return *narrow;
}

const Jury& Jury::of_test(std::size_t index) const {
  const std::optional<std::size_t> rules = spec.tests.at(index).rules;
  return rules ? narrowed(&spec.other_rules.at(*rules), [&] { return spec.narrowed_to(*rules); }) : *this;
}

const Jury& Jury::of_group(const Group& group) const {
  return narrowed(&group, [&] { return spec.narrowed_to(group); });
}

bool Jury::judges_fresh_cases() const { return interactor() == nullptr || !interactor()->judges_only_stored_tests; }

std::shared_ptr<judge::Program> Jury::build(const fs::path& file, const judge::JudgeOptions& with, double slack) const {
  judge::Limits limits = spec.limits;
  limits.seconds *= slack;
  return judge::Program::from_solution(file, with, limits, inputs.first_case().text());
}

void Jury::build_ahead(std::vector<std::function<void()>> more) const {
  if (!answers_->is_a_program()) return;
  std::vector<std::function<void()>> tasks{[this] { answers_->build_ahead(); }};
  if (options.partner) tasks.insert(tasks.begin(), [this] { options.partner->prepare(); });
  if (checker_) tasks.insert(tasks.begin(), [this] { checker_->build_ahead(); });
  std::ranges::move(inputs.builds(), std::back_inserter(tasks));
  std::ranges::move(more, std::back_inserter(tasks));
  side_by_side(tasks);
}

std::vector<std::string> Jury::remarks() const {
  std::vector<std::string> all = spec.remarks;
  std::ranges::move(inputs.remarks(), std::back_inserter(all));
  if (comparator.answers_are_hints)
    all.emplace_back(
        "the stored answers are hints to the checker, and no outputs, so on a fresh case only a crash or a time-out "
        "can fail");
  if (!judges_fresh_cases())
    all.emplace_back(
        "the interactor needs answer files that rulefuzz cannot write, so only the stored tests were judged");
  std::ranges::move(answers_->remarks(), std::back_inserter(all));
  for (const ProblemFault& fault : faults.all()) all.push_back(fault.text());
  return all;
}

}  // namespace rulefuzz
