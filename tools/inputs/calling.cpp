#include "tools/inputs/calling.hpp"

#include "rulefuzz/reference/text_reader.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

void add_atoms(const Value& value, language::Argument& atoms) {
  using Kind = language::Atom::Kind;
  if (!value.is_list()) return atoms.push_back({value.kind == Value::Kind::text ? Kind::text : Kind::word, value.text});
  atoms.push_back({Kind::open});
  for (const Value& item : value.items) add_atoms(item, atoms);
  atoms.push_back({Kind::close});
}

std::string stream_text(const std::string& owner, std::vector<std::string> arguments) {
  Value names = Value::list_of({{Value::Kind::text, owner}});
  const Value calls = value_in(arguments.back()).value_or(Value{});
  arguments.pop_back();
  std::string steps = "[[" + joined(arguments, ",") + "]";
  for (const Value& call : calls.items) {
    // A row of the name alone is only that name.
    const bool is_bare = call.items.empty();
    names.items.push_back(is_bare ? call : call.items.front());
    steps += "," + Value::list_of({call.items.begin() + (is_bare ? 0 : 1), call.items.end()}).json();
  }
  return names.json() + "\n" + steps + "]\n";
}

}  // namespace

std::vector<Value> argument_values(const judge::Function& function, std::string_view input) {
  // A value that only does not fit its type is still read, and is found out where it matters.
  judge::Function untyped = function;
  for (judge::Method& method : untyped.methods) {
    for (judge::Parameter& parameter : method.parameters) parameter.type = {};
  }
  if (const std::optional<std::string> why = untyped.objection_to(input)) throw ParseError({}, *why);
  std::vector<Value> lines = values_in(input).value();
  if (!function.is_a_stream) return lines;
  std::vector<Value> values = lines[1].items.front().items;
  Value& calls = values.emplace_back(Value::list_of({}));
  for (std::size_t step = 1; step < lines[0].items.size(); ++step) {
    Value& row = calls.items.emplace_back(Value::list_of(std::move(lines[1].items[step].items)));
    row.items.insert(row.items.begin(), lines[0].items[step]);
  }
  return values;
}

std::shared_ptr<const language::Calling> calling_of(const std::optional<judge::Function>& function) {
  if (!function) return nullptr;
  auto calling = std::make_shared<language::Calling>();
  std::ranges::transform(function->entry().parameters, std::back_inserter(calling->parameters),
                         &judge::Parameter::name);
  if (function->is_a_stream) calling->parameters.emplace_back(kCalls);
  calling->input_of = [owner = function->owner,
                       is_a_stream = function->is_a_stream](const std::vector<std::string>& arguments) {
    return is_a_stream ? stream_text(owner, arguments) : joined(arguments, "\n") + "\n";
  };
  calling->arguments_in = [function = *function](std::string_view input) {
    std::vector<language::Argument> arguments;
    for (const Value& value : argument_values(function, input)) add_atoms(value, arguments.emplace_back());
    return arguments;
  };
  return calling;
}

}  // namespace rulefuzz
