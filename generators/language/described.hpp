// A description as a maker of cases.
#pragma once

#include "generators/choices/maker.hpp"
#include "generators/language/description.hpp"

namespace rulefuzz::language {

class Described final : public choices::Maker {
 public:
  /// Throws DescriptionError, as do the other members where a mistake shows only on some input.
  explicit Described(std::string_view text, Position start = {}, const std::string& file = "",
                     std::shared_ptr<const Calling> calling = nullptr);

  [[nodiscard]] choices::Made run(const choices::Script& script) const override;
  [[nodiscard]] std::vector<Label> sizes() const override;
  /// Reads one input. Throws ParseError.
  [[nodiscard]] std::vector<Choice> choices_in(TextReader& reader) const;
  /// The same, and its text is written as a judge would write it.
  [[nodiscard]] choices::Input read(TextReader& reader) const;
  /// read() for a whole text, but empty if that is illegal.
  [[nodiscard]] choices::Input read_or_empty(std::string_view text) const;

  Description description;

 private:
  std::string file_;
  std::shared_ptr<const Calling> calling_;  // Null unless it is of a function.
};

}  // namespace rulefuzz::language
