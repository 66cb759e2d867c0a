#include "tools/problems/inputs.hpp"

#include <sys/wait.h>

#include "generators/choices/domain.hpp"
#include "generators/choices/draw.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr int kKattisAccepts = 42;

}  // namespace

IllegalInput::IllegalInput(const std::string& file, Position where, const std::string& broken)
    : InputError(located(file, where, broken)), position(where), rule(broken) {}

Inputs::Inputs(const Specification& spec, std::function<Directed()> directed, const judge::JudgeOptions& options)
    : spec_(spec),
      make_directed_(std::move(directed)),
      generator_(Piece::helper(spec.generator, "generator", options)),
      validator_(Piece::helper(spec.validator, "validator", options)) {
  if (spec.input.empty()) return;
  described_ = std::make_shared<const language::Described>(spec.input, spec.input_start, spec.input_file);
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

std::optional<std::string> Inputs::objection_to(const Input& input) const {
  if (!validator_) return std::nullopt;
  const judge::RunRecord record = validator_->run({input.text()});
  if (record.status == 0 || WEXITSTATUS(record.status) == kKattisAccepts) return std::nullopt;
  const std::vector<std::string_view> lines = lines_of(trimmed(record.errors));
  return "the validator refuses this input" + (lines.empty() ? "" : ": " + std::string(lines.back()));
}

Input Inputs::read(TextReader& reader) const {
  Input input = described_ ? described_->read(reader) : Input({decode_text(reader.rest())});
  if (const auto why = objection_to(input)) reader.reject(*why);
  return input;
}

Input Inputs::parse(std::string_view bytes, const std::string& file, Spacing spacing) const {
  const bool is_wide = is_utf16(bytes);
  if (is_wide && spacing == Spacing::strict)
    throw IllegalInput(file, {}, "the file is UTF-16, and the judge's is ASCII");
  const std::string decoded = is_wide ? to_utf8(bytes) : "";
  try {
    TextReader reader(is_wide ? decoded : bytes, spacing);
    Input input = read(reader);
    reader.end_input();
    return input;
  } catch (const language::DescriptionError&) {
    throw;
  } catch (const ParseError& error) {
    throw IllegalInput(file, error.position, error.what());
  }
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
    for (const fs::path& file : files_below(spec_.samples, is_clutter)) {
      if (lower_extension(file) != ".in") continue;
      Sample& sample = samples_.emplace_back(Sample{file, parse(read_file(file), file)});
      for (const char* extension : {".out", ".ans"}) {
        const fs::path answer = fs::path(file).replace_extension(extension);
        if (fs::exists(answer)) sample.answer = decode_text(read_file(answer));
      }
    }
  });
  return samples_;
}

Input Inputs::generated(std::uint64_t seed, std::uint64_t index) const {
  judge::Request request{"", spec_.generator_arguments};
  // Generators often read the seed into an int.
  request.arguments.push_back(std::to_string(mix(mix(seed, 0), index) >> 33));
  const judge::RunRecord record = generator_->run(request);
  if (record.status != 0) generator_->fail("fails: " + std::string(trimmed(record.errors)));
  return parse(record.output, "the generator's output");
}

Domain<Input> Inputs::make_domain() const {
  Domain<Input> domain{.measure = &Input::measure, .print = &Input::text};
  if (described_) domain = choices::domain_of(described_);
  if (described_ && !described_->description.can_be_enumerated) domain.enumerator.count_below = nullptr;
  if (make_directed_) {
    directed_ = make_directed_();
    domain.generator.draw = directed_.case_at;
    domain.draw_smaller = directed_.draw_smaller;
    domain.fresh_tries = directed_.fresh_tries;
    if (!directed_.wanders) domain.last_resorts.clear();
  }
  if (!described_) {
    domain.draw_smaller = [this](const Input&, std::uint64_t seed) { return generated(seed, 0); };
    domain.fresh_tries = [](const Input&) { return 1500; };
  }
  domain.generator.draw = [this, described = domain.generator.draw](std::uint64_t seed, std::uint64_t index) {
    if (index < samples().size()) return samples()[index].input;
    index -= samples().size();
    return !described || (generator_ && index >= 50 && index % 3 == 2) ? generated(seed, index)
                                                                       : described(seed, index);
  };
  domain.is_legal = [this](const Input& input) { return input && !objection_to(input); };
  return domain;
}

const Domain<Input>& Inputs::domain() const {
  std::call_once(making_domain_, [this] { domain_ = make_domain(); });
  return domain_;
}

Input Inputs::first_case() const {
  constexpr std::uint64_t kMostTries = 1000;
  for (std::uint64_t index = 0; index < kMostTries; ++index) {
    if (Input input = domain().case_at(1, index); domain().is_legal(input)) return input;
  }
  throw ProblemError("the validator refuses every input that was tried");
}

Input Inputs::random(const RandomShape& shape, std::uint64_t seed) const {
  using choices::Flavour;
  constexpr std::array<std::optional<Flavour>, 4> kFlavours{std::nullopt, Flavour::uniform, Flavour::mostly_one,
                                                            Flavour::few_values};
  static_cast<void>(domain());
  if (Rng rng(seed); directed_.random) return directed_.random(shape, rng);
  if (!described_) return generated(seed, 0);
  choices::Mix mix{.seed = seed,
                   .scale = 100,
                   .flavour = kFlavours.at(static_cast<std::size_t>(shape.values)),
                   .least = shape.min_size};
  if (shape.max_size != 0) mix.scale = mix.most = shape.max_size;
  return draw_input(*described_, mix);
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
