#include "generators/language/json_syntax.hpp"

#include <algorithm>

#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::language {
namespace {

constexpr char kFlat = 'f';
constexpr char kBetweenRows = 'b';
constexpr char kInARow = 'r';

// The nulls of a tree are no nodes. Nothing where a list on the way is empty.
std::optional<std::int64_t> length_at(const Argument& atoms, std::size_t depth) {
  const auto is_open = [](const Atom& atom) { return atom.kind == Atom::Kind::open; };
  if (depth >= atoms.size() || !std::all_of(atoms.begin(), atoms.begin() + static_cast<std::ptrdiff_t>(depth), is_open))
    return std::nullopt;
  if (atoms[depth].kind == Atom::Kind::text) return letters_of(atoms[depth].text).size();
  if (!is_open(atoms[depth])) return std::nullopt;
  std::int64_t length = 0;
  for (std::size_t at = depth + 1, open = 1; open > 0; ++at) {
    const Atom& atom = atoms[at];
    length +=
        open == 1 && atom.kind != Atom::Kind::close && !(atom.kind == Atom::Kind::word && atom.text == "null") ? 1 : 0;
    open = open + (is_open(atom) ? 1 : 0) - (atom.kind == Atom::Kind::close ? 1 : 0);
  }
  return length;
}

}  // namespace

void JsonSyntax::reject(const std::string& why) const { throw ParseError({}, state.name + why); }

void JsonSyntax::start_argument(std::size_t parameter) {
  state = {"", given_ != nullptr ? &given_->at(parameter) : nullptr, 0, calling_.parameters[parameter]};
  if (given_ == nullptr) text_ += '\n' + std::to_string(parameter) + '=';
}

void JsonSyntax::start_hidden(const std::string& name, const std::optional<Tell>& tell) {
  state = {"", nullptr, 0, name};
  if (given_ == nullptr) text_ += "\n=";
  const std::optional<std::int64_t> length =
      given_ != nullptr && tell ? length_at(given_->at(tell->parameter), tell->depth) : std::nullopt;
  if (!length) return;
  told_ = {{Atom::Kind::word, std::to_string((*length - tell->offset) / tell->factor)}};
  state.argument = &told_;
}

void JsonSyntax::bracket(Atom::Kind kind) {
  const bool opens = kind == Atom::Kind::open;
  if (given_ == nullptr) {
    text_ += !opens ? "]" : text_.back() == '[' || text_.back() == '=' ? "[" : ",[";
  } else if (state.argument == nullptr || state.next == state.argument->size() ||
             (*state.argument)[state.next++].kind != kind) {
    reject(opens ? " has no list where one is due" : " has more items than its size");
  }
}

void JsonSyntax::start_value() {
  if (state.levels.empty() || state.levels.back() != kBetweenRows) return;
  bracket(Atom::Kind::open);
  state.levels.back() = kInARow;
}

void JsonSyntax::open_list(bool has_rows) {
  start_value();
  bracket(Atom::Kind::open);
  state.levels += has_rows ? kBetweenRows : kFlat;
}

void JsonSyntax::close_list() {
  if (state.levels.back() == kInARow) end_line();
  bracket(Atom::Kind::close);
  state.levels.pop_back();
}

void JsonSyntax::end_line() {
  if (state.levels.empty() || state.levels.back() == kFlat) return;
  start_value();
  bracket(Atom::Kind::close);
  state.levels.back() = kBetweenRows;
}

void JsonSyntax::write(std::string_view word, bool is_text) {
  start_value();
  if (text_.back() != '[' && text_.back() != '=') text_ += ',';
  if (!is_text) return static_cast<void>(text_ += word);
  text_ += '"';
  for (const char letter : word) text_.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
  text_ += '"';
}

const Atom* JsonSyntax::read() {
  start_value();
  if (state.argument == nullptr) return nullptr;
  if (is_at_a_close()) reject(" has fewer items than its size");
  const Atom& atom = (*state.argument)[state.next++];
  if (atom.kind == Atom::Kind::open) reject(" has a list where a value is due");
  return &atom;
}

bool JsonSyntax::is_at_a_close() const {
  return state.argument == nullptr || state.next == state.argument->size() ||
         (*state.argument)[state.next].kind == Atom::Kind::close;
}

std::string JsonSyntax::input() const {
  std::vector<std::string> arguments(calling_.parameters.size(), "null");
  for (std::size_t start = 1; start < text_.size();) {
    const std::size_t equals = text_.find('=', start);
    const std::size_t end = std::min(text_.find('\n', equals), text_.size());
    if (equals > start)
      arguments.at(std::stoul(text_.substr(start, equals - start))) = text_.substr(equals + 1, end - equals - 1);
    start = end + 1;
  }
  return calling_.input_of(arguments);
}

}  // namespace rulefuzz::language
