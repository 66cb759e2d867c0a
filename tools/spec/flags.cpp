#include "tools/spec/flags.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz {

namespace {

TestRules with_flags(TestRules rules, const ProblemFlags& flags) {
  if (flags.validator) rules.validators = {{*flags.validator}};
  if (flags.checker) rules.checker = {*flags.checker};
  if (flags.interactor) rules.interactor = {*flags.interactor};
  if (flags.tolerance) rules.tolerance = Tolerance{*flags.tolerance};
  if (flags.compare) rules.compare = flags.compare;
  if (flags.ignores_case) rules.ignores_case = true;
  return rules;
}

}  // namespace

Specification with_flags(Specification spec, const ProblemFlags& flags) {
  if (flags.generator) spec.generators = {{*flags.generator, spec.generator_arguments}};
  if (flags.validator) spec.conventions.validator_may_be_loose = false;
  if (flags.samples) spec.samples = *flags.samples;
  spec.take_rules(with_flags(spec.rules(), flags));
  for (TestRules& rules : spec.other_rules) rules = with_flags(rules, flags);
  if (flags.input) {
    // A shell passes \n on as two characters.
    spec.input = replaced(with_plain_spaces(*flags.input), "\\n", "\n");
    spec.input_file = "--input";
    spec.input_start = {};
    spec.is_input_guessed = false;
  }
  if (flags.statement) spec.take_statement(*flags.statement);
  spec.function_name = flags.function.value_or(spec.function_name);
  spec.any_order = flags.any_order.value_or(spec.any_order);
  spec.has_own_time_limit = spec.has_own_time_limit || flags.seconds;
  spec.has_own_memory_limit = spec.has_own_memory_limit || flags.memory_mib;
  if (flags.memory_mib) spec.limits.memory_mib = *flags.memory_mib;
  if (flags.seconds) {
    spec.limits.seconds = *flags.seconds;
    spec.conventions.limit_is_the_judges = false;
    spec.conventions.time_rule.reset();
  }
  return spec;
}

}  // namespace rulefuzz
