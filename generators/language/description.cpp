#include "generators/language/description.hpp"

namespace rulefuzz::language {

void Block::run(Medium& medium) const {
  for (const std::unique_ptr<Construct>& construct : constructs) {
    try {
      construct->run(medium);
    } catch (Refusal& refusal) {
      if (refusal.line == 0) refusal = {refusal.why, refusal.is_too_large, construct->at.line, construct->at.column};
      throw;
    }
  }
}

choices::Tape Description::read(TextReader& reader, const Calling* calling) const {
  const choices::Script none;
  choices::Choices recorder(none);
  Medium medium(fields, columns, recorder, &reader);
  std::vector<Argument> arguments;
  if (calling != nullptr)
    medium.json.emplace(*calling, &(arguments = calling->arguments_in(reader.rest())), medium.text);
  try {
    block.run(medium);
  } catch (const Refusal& refusal) {
    reader.reject("the input " + refusal.why);
  }
  return std::move(recorder.tape);
}

}  // namespace rulefuzz::language
