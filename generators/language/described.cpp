#include "generators/language/described.hpp"

namespace rulefuzz::language {

namespace {

template <class Work>
auto blaming(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (DescriptionError& error) {
    error.file = file;
    throw;
  }
}

}  // namespace

Described::Described(std::string_view text, Position start, const std::string& file,
                     std::shared_ptr<const Calling> calling)
    : description(blaming(file, [&] { return parse_description(text, start, calling.get()); })),
      file_(file),
      calling_(std::move(calling)) {}

choices::Made Described::run(const choices::Script& script) const {
  choices::Choices source(script);
  Medium medium(description.fields, description.columns, source, nullptr);
  if (calling_) medium.json.emplace(*calling_, nullptr, medium.text);
  try {
    blaming(file_, [&] { description.block.run(medium); });
  } catch (Refusal& refusal) {
    return {.tape = std::move(source.tape), .refusal = std::move(refusal), .redraws = medium.redraws};
  }
  // Mended choices are run again as they stand, which writes them and checks every rule.
  if (medium.is_mended)
    return run({.given = std::move(source.tape.choices), .is_exact = true, .most_values = script.most_values});
  return {calling_ ? medium.json->input() : std::move(medium.text), std::move(source.tape)};
}

std::vector<Label> Described::sizes() const {
  std::vector<Label> labels;
  for (Label label = 0; label < description.fields.size(); ++label) {
    if (description.fields[label].role == Role::size) labels.push_back(label);
  }
  return labels;
}

std::vector<Choice> Described::choices_in(TextReader& reader) const {
  if (!description.can_be_read) return static_cast<void>(reader.rest()), std::vector<Choice>();
  return blaming(file_, [&] { return description.read(reader, calling_.get()); }).choices;
}

choices::Input Described::read(TextReader& reader) const {
  if (!description.can_be_read) return choices::Input({.text = std::string(reader.rest()), .is_given = true});
  choices::Made made = run({.given = choices_in(reader), .is_exact = true});
  if (made.refusal) reader.reject(made.refusal->why);
  made.is_given = true;
  return choices::Input(std::move(made), shared_from_this());
}

choices::Input Described::read_or_empty(std::string_view text) const {
  try {
    TextReader reader(text);
    const choices::Input input = read(reader);
    return reader.at_end() ? input : choices::Input();
  } catch (const DescriptionError&) {
    throw;
  } catch (const ParseError&) {
    return {};
  }
}

}  // namespace rulefuzz::language
