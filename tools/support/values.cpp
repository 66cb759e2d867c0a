#include "tools/support/values.hpp"

#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// A tree of nlohmann's own would round long numbers.
class ValueBuilder final : public nlohmann::json_sax<Json> {
 public:
  std::vector<Value> open{Value{}};

 private:
  static constexpr std::size_t kDeepest = 32;

  bool add(Value value) {
    open.back().items.push_back(std::move(value));
    return true;
  }

  bool null() override { return add({Value::Kind::null, "null"}); }
  bool boolean(bool value) override { return add({Value::Kind::boolean, value ? "true" : "false"}); }
  bool number_integer(number_integer_t value) override { return add({Value::Kind::number, std::to_string(value)}); }
  bool number_unsigned(number_unsigned_t value) override { return add({Value::Kind::number, std::to_string(value)}); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add({Value::Kind::number, text});
  }
  bool string(string_t& text) override { return add({Value::Kind::text, std::move(text)}); }

  bool start_array(std::size_t /*size*/) override {
    open.push_back(Value::list_of({}));
    return open.size() <= kDeepest;
  }

  bool end_array() override {
    Value list = std::move(open.back());
    open.pop_back();
    return add(std::move(list));
  }

  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return false; }
  bool key(string_t& /*name*/) override { return false; }
  bool end_object() override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }
};

}  // namespace

std::string Value::json() const {
  if (kind == Kind::text) return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  if (!is_list()) return text;
  std::string all = "[";
  for (const Value& item : items) all.append(all.size() > 1 ? "," : "").append(item.json());
  return all + ']';
}

std::optional<Value> value_in(std::string_view text) {
  ValueBuilder builder;
  nlohmann::json_sax<Json>* listener = &builder;
  return Json::sax_parse(text, listener) ? std::optional(std::move(builder.open.front().items.front())) : std::nullopt;
}

std::optional<std::vector<Value>> values_in(std::string_view lines) {
  std::vector<Value> values;
  for (const std::string_view line : lines_of(lines)) {
    if (trimmed(line).empty()) continue;
    std::optional<Value> value = value_in(line);
    if (!value) return std::nullopt;
    values.push_back(std::move(*value));
  }
  return values;
}

}  // namespace rulefuzz
