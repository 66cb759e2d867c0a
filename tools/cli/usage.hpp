// Every command and option, in one table. The parser and the help are made from it.
#pragma once

#include <string>
#include <vector>

namespace rulefuzz::cli {

struct Option {
  enum Kind { flag, value, list, needed, needed_list, repeated };
  std::string names;  // Such as "-o,--output". A positional has no dash.
  Kind kind;
  std::string value_name;
  std::string help;
  std::string heading = "Options";  // In the help.
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> (*own_options)();

  /// They are made only when asked for, as start-up counts in `solve`.
  [[nodiscard]] std::vector<Option> options() const;
};

std::vector<Command> commands();

}  // namespace rulefuzz::cli
