// The syntax of a medium whose text is a function's arguments. A line within a list is a row of that.
#pragma once

#include "generators/language/calling.hpp"

namespace rulefuzz::language {

class JsonSyntax {
 public:
  struct State {
    std::string levels = {};  // A letter for each open list.
    const Argument* argument = nullptr;
    std::size_t next = 0;
    std::string name = {};
  };

  /// It reads `given`, and without that it writes to `text`. Where the arguments do not fit, it throws ParseError.
  JsonSyntax(const Calling& calling, const std::vector<Argument>* given, std::string& text)
      : calling_(calling), given_(given), text_(text) {}

  void start_argument(std::size_t parameter);
  void start_hidden(const std::string& name, const std::optional<Tell>& tell);

  void open_list(bool has_rows);
  void close_list();
  void end_line();

  void write(std::string_view word, bool is_text);

  /// Null for a name that prints nothing, and that nothing shows.
  const Atom* read();
  [[nodiscard]] bool is_at_a_close() const;

  /// The input, once all is written.
  [[nodiscard]] std::string input() const;

  State state;

 private:
  void start_value();
  void bracket(Atom::Kind kind);
  [[noreturn]] void reject(const std::string& why) const;

  const Calling& calling_;
  const std::vector<Argument>* given_;
  std::string& text_;
  Argument told_;
};

}  // namespace rulefuzz::language
