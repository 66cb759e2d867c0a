// POSIX extended regular expressions as choices. No library makes texts from one, or says how a text was matched.
#pragma once

#include <string>
#include <vector>

#include "generators/choices/choices.hpp"

namespace rulefuzz::ctd {

class Regex {
 public:
  /// Its choices take labels from `label` on. A repeat with no end is drawn up to `longest`. Throws ParseError.
  Regex(std::string_view pattern, choices::Label label, choices::Number longest);

  void make(choices::Choices& source, std::string& text) const { make(whole_, source, text); }
  /// The length of the longest match at the start of `text`, whose choices go onto the tape.
  [[nodiscard]] std::optional<std::size_t> match(std::string_view text, choices::Choices& source) const;

  std::vector<choices::Label> sizes;

 private:
  struct Part {
    std::string letters;  // If there are none, it is one of the alternatives.
    std::vector<std::vector<Part>> alternatives;
    choices::Number fewest = 1;
    choices::Number most = 1;
    bool is_endless = false;
    choices::Label label = 0;  // Of its count. The next is that of its letters or alternatives.
  };
  class Matcher;

  Part group(std::string_view& rest, int depth);
  void add_count(std::string_view& rest, Part& part);
  static void make(const Part& part, choices::Choices& source, std::string& text);

  choices::Label next_label_;
  choices::Number longest_;
  Part whole_;
};

}  // namespace rulefuzz::ctd
