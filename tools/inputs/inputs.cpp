#include "tools/inputs/inputs.hpp"

#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/calling.hpp"
#include "tools/inputs/interception.hpp"
#include "tools/spec/samples.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/log.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

void read_whole(std::string_view bytes, const std::string& file, Spacing spacing,
                const std::function<void(TextReader&)>& read) {
  const bool is_wide = is_utf16(bytes);
  if (is_wide && spacing == Spacing::strict)
    throw IllegalInput(file, {}, "the file is UTF-16, and the judge's is ASCII");
  const std::string decoded = is_wide ? to_utf8(bytes) : "";
  try {
    TextReader reader(is_wide ? decoded : bytes, spacing);
    read(reader);
    reader.end_input();
  } catch (const language::DescriptionError&) {
    throw;
  } catch (const ParseError& error) {
    throw IllegalInput(file, error.position, error.what());
  }
}

}  // namespace

std::string tidied(std::string_view saved) {
  std::string text;
  const std::string plain = replaced(with_plain_spaces(decode_text(saved)), "\t", " ");
  for (const std::string_view line : lines_of(plain))
    text.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
  while (text.ends_with("\n\n")) text.pop_back();
  return text;
}

IllegalInput::IllegalInput(const std::string& file, Position where, const std::string& broken)
    : InputError(located(file, where, broken)), position(where), rule(broken) {}

Inputs::Inputs(const Specification& spec, std::function<Directed()> directed, judge::JudgeOptions options)
    : tests(spec, options),
      spec_(spec),
      make_directed_(std::move(directed)),
      options_(std::move(options)),
      // A game's statement has no samples, and reading it would slow the start of `solve`.
      sample_texts_(make_directed_ ? read_samples(spec.samples) : read_samples(spec)) {
  if (!spec.validators.empty()) {
    std::vector<std::string> texts;
    texts.reserve(sample_texts_.size());
    for (const SampleText& sample : sample_texts_) texts.push_back(tidied(sample.input));
    validator_.emplace(spec.validators, texts, options_);
  }
  if (spec.input.empty()) return;
  described_ = std::make_shared<const language::Described>(spec.input, spec.input_start, spec.input_file,
                                                           calling_of(spec.house.function));
  // These show most mistakes at once, and are all small.
  for (const choices::Number scale : {1, 5}) {
    const auto refusal = make_directed_
                             ? std::nullopt
                             : draw(*described_, {.scale = scale, .flavour = choices::Flavour::highest}).refusal;
    if (refusal)
      throw ProblemError(located(spec.input_file, {refusal->line, refusal->column},
                                 "no input that was tried gets past here: " + refusal->why));
  }
}

const Validator* Inputs::heeded_validator() const {
  return validator_ && validator_flaw_ != Flaw::refuses_everything ? &*validator_ : nullptr;
}

// An empty line may be an empty list, and spaces may be cells. So they stay, unless the validator minds them.
Input Inputs::as_saved(std::string_view text) const {
  const Input tidy({.text = tidied(text), .is_given = true});
  const std::string plain = with_final_newline(replaced(with_plain_spaces(decode_text(text)), "\t", " "));
  const Input whole({.text = plain, .is_given = true, .may_be_untidy = plain != tidy.text()});
  const Validator* const validator = heeded_validator();
  return whole.may_be_untidy() && validator != nullptr && validator->objection_to(whole) ? tidy : whole;
}

Input Inputs::read(TextReader& reader) const {
  Input input = described_           ? described_->read(reader)
                : reader.is_strict() ? Input({.text = std::string(reader.rest()), .is_given = true})
                                     : as_saved(reader.rest());
  if (spec_.house.function) argument_values(*spec_.house.function, input.text());
  const Validator* const validator = heeded_validator();
  if (const auto why = validator != nullptr ? validator->objection_to(input) : std::nullopt) reader.reject(*why);
  return input;
}

std::optional<std::string> Inputs::objection_to(const std::string& text) const {
  if (std::optional<std::string> why = spec_.house.function ? spec_.house.function->objection_to(text) : std::nullopt)
    return why;
  if (described_ && !described_->read_or_empty(text)) return "it does not fit the description of the input";
  return heeded_validator() != nullptr ? validator_->own_objection_to(text) : std::nullopt;
}

std::optional<std::string> Inputs::any_objection_to(const std::string& text) const {
  return validator_flaw_ == Flaw::refuses_everything ? validator_->own_objection_to(text) : objection_to(text);
}

// Where a judge passes bytes on, CRLF or a byte-order mark is mended only for a validator that minds it.
std::string Inputs::as_programs_get(const std::string& bytes) const {
  const std::string text = decode_text(bytes);
  const bool stays =
      text == bytes || (spec_.conventions.tests_are_bytes && (!any_objection_to(bytes) || any_objection_to(text)));
  return stays ? bytes : text;
}

// One that takes everything, or nothing, says nothing of any input.
void Inputs::try_the_validator() const {
  const std::string junk = "~ no problem's input ~ \x01\n\n-\n";
  const auto takes = [this](const std::string& text) { return !validator_->objection_to(Input({text})); };
  const auto takes_junk = [&] {
    try {
      return takes(junk) && takes("");
    } catch (const ProblemError&) {
      return false;  // To crash on junk is to refuse it.
    }
  };
  const auto is_taken = [&](const SampleText& sample) { return takes(sample.input) || takes(tidied(sample.input)); };
  const std::string name = "the validator " + spec_.validators.front().file.string();
  if (takes_junk()) {
    validators_fault_ = name + " admits anything, even junk, so it vouches for no input" + on_the_input(junk);
    validator_flaw_ = Flaw::admits_junk;
  } else if (spec_.conventions.works_round_faults && !sample_texts_.empty() &&
             std::ranges::none_of(sample_texts_, is_taken) &&
             !(validator_->maker() && validator_->maker()->can_draw())) {
    const std::string& text = sample_texts_.front().input;
    validators_fault_ = name + " refuses every test, so it was set aside; " +
                        validator_->objection_to(Input({text})).value_or("") + on_the_input(text);
    validator_flaw_ = Flaw::refuses_everything;
  }
}

std::vector<std::function<void()>> Inputs::builds() const {
  std::vector<std::function<void()>> tasks = validator_ ? validator_->builds() : std::vector<std::function<void()>>{};
  std::set<fs::path> seen;
  for (const ProgramFile& generator : spec_.generators) {
    if (!seen.insert(generator.file).second) continue;
    tasks.emplace_back([this, &generator] {
      std::unique_ptr<JuryProgram> program = intercepted(generator, "generator", options_);
      if (!program) program = with_seeded_clock(JuryProgram::helper(generator, "generator", options_));
      program->build_ahead();
    });
  }
  return tasks;
}

Input Inputs::parse(std::string_view bytes, const std::string& file, Spacing spacing) const {
  Input input;
  read_whole(bytes, file, spacing, [&](TextReader& reader) { input = read(reader); });
  return input;
}

void Inputs::validate(std::string_view bytes, const std::string& file, Spacing spacing) const {
  read_whole(bytes, file, spacing, [&](TextReader& reader) {
    described_ && !validator_ ? void(described_->choices_in(reader)) : void(read(reader));
  });
}

// The inputs that parse, and leave text after them, are whole.
std::size_t Inputs::whole_inputs(std::string_view text, std::size_t most) const {
  TextReader reader(text);
  std::size_t whole = 0;
  try {
    for (; most > 0; --most) {
      static_cast<void>(described_->description.read(reader));
      if (reader.offset() == text.size() || reader.offset() == whole) break;
      whole = reader.offset();
    }
  } catch (const ParseError&) {
    return whole;
  }
  return whole;
}

const std::vector<Sample>& Inputs::samples() const {
  std::call_once(reading_samples_, [this] {
    if (validator_) try_the_validator();
    std::vector<Sample> legal;
    for (const SampleText& sample : sample_texts_) {
      try {
        // What the validator takes as it is, is as its judge wants it, even with a tab.
        const bool is_exact = !described_ && heeded_validator() != nullptr &&
                              spec_.conventions.tests_are_of_many_kinds &&
                              !validator_->objection_to(Input({sample.input}));
        legal.push_back({sample.name,
                         is_exact ? Input({.text = sample.input, .is_given = true}) : parse(sample.input, sample.name),
                         sample.answer});
      } catch (const IllegalInput& error) {
        if (!spec_.conventions.works_round_faults && !spec_.is_narrowed) throw;
        log::debug("{}", error.what());
      }
    }
    samples_ = std::move(legal);
  });
  return samples_;
}

const Sources& Inputs::sources() const {
  std::call_once(making_sources_, [this] {
    std::vector<Input> inputs;
    std::ranges::transform(samples(), std::back_inserter(inputs), &Sample::input);
    if (validator_flaw_ != Flaw::none && inputs.empty() && !described_ && spec_.generators.empty() &&
        spec_.tests.empty())
      throw ProblemError(validators_fault_);
    Sources::Parts parts{.spec = spec_,
                         .described = described_,
                         .gate = heeded_validator(),
                         .validator = validator_flaw_ == Flaw::none ? heeded_validator() : nullptr,
                         .samples = std::move(inputs)};
    if (make_directed_) parts.directed = make_directed_();
    sources_.emplace(std::move(parts), options_);
  });
  return *sources_;
}

// Null where there are only samples, which say nothing of the bounds.
const Envelope* Inputs::envelope() const {
  constexpr std::size_t kBytesLookedAt = 1 << 16;
  std::call_once(measuring_, [this] {
    if (!sources().has_generators() && std::ranges::all_of(tests.all, &StoredTest::is_sample)) return;
    Envelope all;
    const auto add = [&](std::string_view text) { all.add(text.substr(0, kBytesLookedAt), text.size()); };
    std::ranges::for_each(sources().whole_outputs(), add);
    for (const Sample& sample : samples()) add(sample.input.text());
    for (std::size_t index = 0; index < tests.all.size(); ++index) {
      const fs::path& file = tests.all[index].input;
      file.empty() ? add(tests.bytes(index)) : all.add(read_start(file, kBytesLookedAt), fs::file_size(file));
    }
    envelope_ = all;
  });
  return envelope_ ? &*envelope_ : nullptr;
}

Doubt Inputs::doubt_about(const Input& input) const {
  if (input.is_given()) return Doubt::none;
  if (sources().is_guessed(input)) return Doubt::guessed_input;
  if (sources().has_unlikely_repeat(input)) return Doubt::unlikely_repeat;
  if (!spec_.conventions.validator_may_be_loose || !sources().rests_on_the_validator(input)) return Doubt::none;
  return envelope() == nullptr || envelope()->holds(input.text()) ? Doubt::none : Doubt::unusual_input;
}

Input Inputs::recalled(const std::string& text, bool was_sure) const {
  Input input = described_ ? described_->read_or_empty(text) : Input({.text = text, .is_given = true});
  if (input && (!was_sure || spec_.is_input_guessed)) input = sources().remade(text);
  return sources().domain.is_legal(input) ? input : Input();
}

std::string Inputs::source_digest() const {
  if (described_ && !spec_.is_input_guessed) return "";
  std::string all = spec_.digest_of_inputs();
  for (const SampleText& sample : sample_texts_) all += sha256(sample.input);
  return sha256(all);
}

std::vector<std::string> Inputs::remarks() const {
  std::vector<std::string> all = sources().remarks();
  if (validator_flaw_ != Flaw::none) all.insert(all.begin(), validators_fault_);
  return all;
}

std::optional<std::string> Inputs::answer_of_sample(const Input& input) const {
  for (const Sample& sample : samples()) {
    if (sample.answer && sample.input.text() == input.text()) return sample.answer;
  }
  return std::nullopt;
}

Input Inputs::first_case() const {
  constexpr std::uint64_t kMostTries = 1000;
  for (std::uint64_t index = 0; index < kMostTries; ++index) {
    if (Input input = sources().domain.case_at(1, index)) return input;
  }
  if (!spec_.tests.empty()) return Input({.text = "", .is_given = true});
  throw ProblemError("the validator refuses every input that was tried");
}

std::vector<Trait> Inputs::bounds() const {
  std::vector<Trait> bounds;
  for (choices::Label label = 0; described_ && label < described_->description.fields.size(); ++label) {
    const language::Field& field = described_->description.fields[label];
    for (const auto& [end, words] :
         {std::pair(&choices::Choice::low, " at its lowest"), {&choices::Choice::high, " at its highest"}}) {
      const auto is_there = [label, bound = end](const choices::Choice& choice) {
        return choice.label == label && choice.value == choice.*bound;
      };
      if (field.has_bounds)
        bounds.push_back({field.name + words,
                          [=](const Input& input) { return std::ranges::any_of(input.tape().choices, is_there); }});
    }
  }
  return bounds;
}

}  // namespace rulefuzz
