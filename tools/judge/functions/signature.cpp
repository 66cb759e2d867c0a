#include "tools/judge/functions/signature.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

using Kind = Type::Kind;
using TypeWords = std::vector<std::string_view>;

constexpr std::array<std::pair<std::string_view, Kind>, 9> kKindsByName{
    {{"void None", Kind::none},
     {"bool boolean Boolean", Kind::boolean},
     {"double float Double Float", Kind::real},
     {"char Character character", Kind::letter},
     {"string String str string_view", Kind::text},
     {"vector deque list List ArrayList LinkedList Array Collection Set HashSet TreeSet Queue Deque Stack Sequence "
      "Iterable",
      Kind::list},
     {"ListNode", Kind::linked_list},
     {"TreeNode", Kind::tree},
     {"Any Object Tuple Union Number BigInt", Kind::unknown}}};

constexpr std::array<std::pair<std::string_view, int>, 5> kBitsByName{{{"long Long ll int64_t uint64_t size_t", 64},
                                                                       {"short Short int16_t uint16_t", 16},
                                                                       {"byte Byte int8_t uint8_t", 8},
                                                                       {"Integer int32_t uint32_t", 32},
                                                                       {"BigInteger", 0}}};

std::optional<Type> integer_spelled(const TypeWords& words, int int_bits) {
  const auto has = [&](std::string_view names) {
    return std::ranges::any_of(words, [&](std::string_view word) { return is_one_of(word, names); });
  };
  const bool is_unsigned = has("unsigned size_t") || words.front().starts_with("uint");
  for (const auto& [names, bits] : kBitsByName) {
    if (has(names)) return Type{Kind::integer, bits, is_unsigned};
  }
  return has("int unsigned signed") ? std::optional(Type{Kind::integer, int_bits, is_unsigned}) : std::nullopt;
}

Type plain_type(TypeWords words, int int_bits) {
  const bool is_generic = words.size() > 3 && is_one_of(words[1], "< [") && words[2] != "]";
  const TypeWords inner = is_generic ? TypeWords(words.begin() + 2, words.end() - 1) : TypeWords{};
  if (words.size() > 2 && words[words.size() - 2] == "[" && words.back() == "]")
    return {.kind = Kind::list, .item = {Type::spelled({words.begin(), words.end() - 2}, int_bits)}};
  if (words.front() == "Optional") return Type::spelled(inner, int_bits);
  if (const std::optional<Type> integer = is_generic ? std::nullopt : integer_spelled(words, int_bits)) return *integer;
  for (const auto& [names, kind] : kKindsByName) {
    if (!is_one_of(words.front(), names)) continue;
    return {.kind = kind,
            .item = kind == Kind::list ? std::vector{Type::spelled(inner, int_bits)} : std::vector<Type>{}};
  }
  // A short name is mostly an alias, which a compiler sees through.
  const bool is_a_class = words.front().size() > 3 && std::isupper(static_cast<unsigned char>(words.front()[0])) != 0;
  return {is_a_class ? Kind::foreign : Kind::unknown};
}

bool holds_integer(const Type& type, const std::string& digits) {
  if (type.bits == 0) return true;
  const int value_bits = type.bits - (type.is_unsigned ? 0 : 1);
  const bool is_negative = digits.starts_with('-');
  const std::optional<std::uint64_t> size = number_in<std::uint64_t>(digits.substr(is_negative ? 1 : 0));
  return size && !(is_negative && type.is_unsigned) &&
         (value_bits == 64 || (*size - (is_negative ? 1 : 0)) >> value_bits == 0);
}

std::optional<std::string> objection_to_call(const Method& method, const std::vector<Value>& arguments) {
  if (arguments.size() != method.parameters.size())
    return fmt::format(
        "{} takes {}, and is given {}", method.name,
        method.parameters.size() == 1 ? "1 argument" : fmt::format("{} arguments", method.parameters.size()),
        arguments.size());
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const auto& [name, type] = method.parameters[place];
    if (const Value* misfit = type.misfit_in(arguments[place]))
      return fmt::format("{} does not fit the parameter {} of {}{}", valid_utf8(misfit->json().substr(0, 40)), name,
                         method.name, type.spelling.empty() ? "" : ", which is " + type.spelling);
  }
  return std::nullopt;
}

}  // namespace

Type Type::spelled(std::vector<std::string_view> words, int int_bits) {
  // Python may quote a type.
  if (words.size() == 1 && words[0].size() > 2 && is_one_of(words[0].substr(0, 1), "' \"")) {
    const std::vector<Token> tokens = tokens_of(words[0].substr(1, words[0].size() - 2));
    words.resize(tokens.size());
    std::ranges::transform(tokens, words.begin(), &Token::text);
  }
  std::erase_if(words,
                [](std::string_view word) { return is_one_of(word, "const final & * std typing java util : . ( )"); });
  if (words.size() > 2 && words[words.size() - 2] == "|" && is_one_of(words.back(), "None null"))
    words.resize(words.size() - 2);
  if (words.empty()) return {};
  Type type = plain_type(words, int_bits);
  for (const std::string_view word : words) {
    const bool needs_a_space =
        !type.spelling.empty() && std::isalnum(type.spelling.back() & 0x7F) != 0 && std::isalnum(word[0] & 0x7F) != 0;
    type.spelling.append(needs_a_space ? " " : "").append(word);
  }
  return type;
}

Type Type::completed_by(const Type& other) const {
  Type whole = kind == Kind::unknown ? other : *this;
  if (kind == Kind::list && other.kind == Kind::list) whole.item = {item.front().completed_by(other.item.front())};
  // The other language's limits and spelling are not this one's.
  if (kind == Kind::unknown) {
    whole.bits = bits;
    whole.is_unsigned = false;
    whole.spelling = spelling;
    for (Type& inner : whole.item) inner = Type{.bits = bits}.completed_by(inner);
  }
  return whole;
}

const Value* Type::misfit_in(const Value& value) const {
  const auto unless = [&](bool fits) { return fits ? nullptr : &value; };
  const auto in_the_items = [&](const Type& type, bool may_be_null) -> const Value* {
    for (const Value& inner : value.items) {
      if (const Value* misfit = may_be_null && inner.kind == Value::Kind::null ? nullptr : type.misfit_in(inner))
        return misfit;
    }
    return unless(value.is_list());
  };
  switch (kind) {
    case Kind::boolean: return unless(value.kind == Value::Kind::boolean);
    case Kind::integer: return unless(value.is_whole() && holds_integer(*this, value.text));
    case Kind::real: return unless(value.kind == Value::Kind::number);
    case Kind::letter: return unless(value.kind == Value::Kind::text && value.text.size() == 1);
    case Kind::text: return unless(value.kind == Value::Kind::text);
    case Kind::list: return in_the_items(item.front(), false);
    case Kind::linked_list:
    case Kind::tree: return in_the_items({Kind::integer, 32}, kind == Kind::tree);
    default:
      return value.is_list() ? in_the_items(*this, true)
                             : unless(!value.is_whole() || holds_integer(*this, value.text));
  }
}

Method Method::completed_by(const Method& other) const {
  Method whole = *this;
  whole.result = result.completed_by(other.result);
  for (std::size_t place = 0; place < parameters.size() && parameters.size() == other.parameters.size(); ++place)
    whole.parameters[place].type = parameters[place].type.completed_by(other.parameters[place].type);
  return whole;
}

const Method* Function::method_named(std::string_view name) const {
  const auto found = std::ranges::find(methods, name, &Method::name);
  return found != methods.end() ? &*found : nullptr;
}

bool Function::uses(Type::Kind kind) const {
  const auto has_it = [&](const Parameter& parameter) { return parameter.type.innermost().kind == kind; };
  return std::ranges::any_of(methods, [&](const Method& method) {
    return method.result.innermost().kind == kind || std::ranges::any_of(method.parameters, has_it);
  });
}

std::string Function::obstacle() const {
  for (const Method& method : methods) {
    std::vector<Parameter> parts = method.parameters;
    parts.push_back({"its result", method.result});
    for (const auto& [name, type] : parts) {
      if (type.innermost().kind == Kind::foreign)
        return fmt::format(
            "rulefuzz cannot drive {}, as {} has the type {}; it knows numbers, strings, lists, ListNode and TreeNode",
            method.name, name, type.innermost().spelling.empty() ? "of an unknown class" : type.innermost().spelling);
    }
  }
  return "";
}

std::optional<std::string> Function::objection_to(std::string_view input) const {
  const std::optional<std::vector<Value>> lines = values_in(input);
  if (!lines) return "a function's input is one JSON value on a line for each parameter";
  if (!is_a_stream) return objection_to_call(entry(), *lines);
  if (lines->size() != 2 || lines->front().items.empty() || lines->front().items.size() != lines->back().items.size())
    return "a class's input is a line of method names, and a line with the arguments of each";
  for (std::size_t step = 0; step < lines->front().items.size(); ++step) {
    const Method* const method = step == 0 ? &entry() : method_named(lines->front().items[step].text);
    if (method == nullptr) continue;  // Calling it shows that it is missing.
    if (std::optional<std::string> why = objection_to_call(*method, lines->back().items[step].items)) return why;
  }
  return std::nullopt;
}

}  // namespace rulefuzz::judge
