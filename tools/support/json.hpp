// nlohmann-json, set up for text from outside. Few files include this, as it is slow to compile.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace rulefuzz {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD. An `indent` of -1 gives one line.
inline std::string json_text(const Json& value, int indent = 2) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Throws Json::exception. What is nested deep enough to exhaust the stack is dropped.
inline Json parse_json(const std::string& text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth < 32; });
}

/// A type is mapped once, for reading and writing alike, by a specialization with
///   static void fields(auto& io, Value& value) { io("name", value.name); ... }
/// or, if it is no object, with `static Json write(const Value&)` and `static Value read(const Json&)`.
template <class Value>
struct JsonMap;

template <class Value>
concept Mapped = requires {
  sizeof(JsonMap<Value>);
};

class JsonWriter {
 public:
  static constexpr bool kReads = false;
  std::function<std::string(const std::string&, const std::vector<std::string>&)> translate;

  template <class Value>
  Json write(const Value& value) {
    if constexpr (requires { JsonMap<Value>::write(value); }) {
      return JsonMap<Value>::write(value);
    } else if constexpr (Mapped<Value>) {
      Json outer = std::exchange(object_, Json::object());
      JsonMap<Value>::fields(*this, const_cast<Value&>(value));
      return std::exchange(object_, std::move(outer));
    } else if constexpr (requires { value.has_value(); }) {
      return value ? write(*value) : Json();
    } else if constexpr (requires {
                           value.front();
                           value.capacity();
                         } &&
                         !std::is_same_v<Value, std::string>) {
      Json list = Json::array();
      for (const auto& item : value) list.push_back(write(item));
      return list;
    } else {
      return value;
    }
  }

  template <class Value>
  void operator()(const char* key, const Value& value) {
    Json written = write(value);
    object_[key] = std::move(written);
  }
  /// A reader refuses a text without it.
  template <class Value>
  void needed(const char* key, const Value& value) {
    (*this)(key, value);
  }
  /// Written only if `is_due`.
  template <class Value>
  void when(bool is_due, const char* key, const Value& value) {
    if (is_due) (*this)(key, value);
  }

 private:
  Json object_;
};

/// What is missing or null keeps its default. Throws Json::exception.
class JsonReader {
 public:
  static constexpr bool kReads = true;

  template <class Value>
  void read(const Json& json, Value& value) {
    if constexpr (requires { JsonMap<Value>::read(json); }) {
      value = JsonMap<Value>::read(json);
    } else if constexpr (Mapped<Value>) {
      const Json* const outer = std::exchange(object_, &json);
      JsonMap<Value>::fields(*this, value);
      object_ = outer;
    } else if constexpr (requires { value.has_value(); }) {
      read(json, value.emplace());
    } else if constexpr (requires {
                           value.front();
                           value.capacity();
                         } &&
                         !std::is_same_v<Value, std::string>) {
      for (const Json& item : json.get_ref<const Json::array_t&>()) read(item, value.emplace_back());
    } else {
      json.get_to(value);
    }
  }

  template <class Value>
  void operator()(const char* key, Value& value) {
    if (object_->contains(key) && !object_->at(key).is_null()) needed(key, value);
  }
  template <class Value>
  void needed(const char* key, Value& value) {
    read(object_->at(key), value);
  }
  template <class Value>
  void when(bool /*is_due*/, const char* key, Value& value) {
    (*this)(key, value);
  }

 private:
  const Json* object_ = nullptr;
};

}  // namespace rulefuzz
