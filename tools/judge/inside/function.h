/* Comes before a C++ function's source, where none of the user's macros can reach it. */
#pragma once
#pragma GCC system_header

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "function_io.h"

#ifdef RULEFUZZ_USUAL_IMPORTS
using namespace std;
#endif

namespace rulefuzz {

template <class T, class = void>
constexpr bool kIsLinkedList = false;
template <class T>
constexpr bool kIsLinkedList<T*, std::void_t<decltype(T::val), decltype(T::next)>> = true;

template <class T, class = void>
constexpr bool kIsTree = false;
template <class T>
constexpr bool kIsTree<T*, std::void_t<decltype(T::val), decltype(T::left)>> = true;

template <class T, class = void>
constexpr bool kIsContainer = false;
template <class T>
constexpr bool kIsContainer<T, std::void_t<typename T::value_type, typename T::allocator_type>> = true;

template <class T>
constexpr bool kIsArgument = std::is_arithmetic_v<T> || kIsContainer<T> || kIsLinkedList<T> || kIsTree<T>;

template <class T>
T read(const RulefuzzValue& value) {
  if constexpr (std::is_same_v<T, char>) {
    return value.text != nullptr ? *value.text : 0;
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(rulefuzz_real(&value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(rulefuzz_integer(&value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return value.text != nullptr ? T(value.text, value.size) : T();
  } else if constexpr (kIsContainer<T>) {
    T items(value.text == nullptr ? value.size : 0);
    const RulefuzzValue* next = value.items;
    for (auto&& item : items) item = read<typename T::value_type>(*next++);
    return items;
  } else {
    T first = nullptr;
    std::vector<T*> places{&first};
    for (unsigned long at = 0; value.text == nullptr && at < value.size && at < places.size(); ++at) {
      if (value.items[at].text != nullptr && *value.items[at].text == 'n') continue;
      T node = *places[at] = new std::remove_pointer_t<T>(read<int>(value.items[at]));
      if constexpr (kIsTree<T>) {
        places.insert(places.end(), {&node->left, &node->right});
      } else {
        places.push_back(&node->next);
      }
    }
    return first;
  }
}

template <class T>
void write(const T& value);

template <class Node>
void write_nodes(Node first) {
  constexpr unsigned long kMostNodes = 1 << 22;
  std::vector<Node> nodes{first};
  for (unsigned long at = 0; at < nodes.size(); ++at) {
    if (at > kMostNodes) rulefuzz_fail("the result has", "a cycle");
    if (nodes[at] == nullptr) continue;
    if constexpr (kIsTree<Node>) {
      nodes.insert(nodes.end(), {nodes[at]->left, nodes[at]->right});
    } else {
      nodes.push_back(nodes[at]->next);
    }
  }
  while (!nodes.empty() && nodes.back() == nullptr) nodes.pop_back();
  for (const Node node : nodes) node != nullptr ? rulefuzz::write(node->val) : rulefuzz_put_word("null");
}

template <class T>
void write(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    rulefuzz_put_word(value ? "true" : "false");
  } else if constexpr (std::is_same_v<T, char>) {
    rulefuzz_put_text(&value, 1);
  } else if constexpr (std::is_floating_point_v<T>) {
    rulefuzz_put_real(static_cast<double>(value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    rulefuzz_put_integer(value < 0 ? 0 - static_cast<unsigned long long>(value) : value, value < 0);
  } else if constexpr (std::is_same_v<T, std::string>) {
    rulefuzz_put_text(value.data(), value.size());
  } else {
    rulefuzz_put_word("[");
    if constexpr (std::is_pointer_v<T>) {
      write_nodes(value);
    } else {
      for (const typename T::value_type& item : value) rulefuzz::write(item);
    }
    rulefuzz_put_word("]");
  }
}

class Call {
 public:
  /// Becomes whatever the parameter is, and lasts to the end.
  struct Argument {
    template <class T, class Plain = std::remove_const_t<T>, class = std::enable_if_t<kIsArgument<Plain>>>
    operator T&() const {
      auto* const made = new Plain(read<Plain>(call.arguments_->items[place]));
      if (place == 0) {
        call.first_ = made;
        call.write_first_ = [](const void* first) { rulefuzz::write(*static_cast<const Plain*>(first)); };
      }
      return *made;
    }

    Call& call;
    unsigned long place;
  };

  explicit Call(const RulefuzzValue* arguments) : arguments_(arguments) {}

  Argument operator[](unsigned long place) {
    if (place >= arguments_->size || arguments_->text != nullptr) rulefuzz_fail("the input lacks", "an argument");
    return {*this, place};
  }

  /// Where the left side is void, the plain comma is used instead.
  template <class Result>
  friend Call& operator,(const Result& result, Call& call) {
    rulefuzz::write(result);
    call.has_a_result_ = true;
    return call;
  }

  void end_function() const {
    if (!has_a_result_) write_first_(first_);
  }

  void end_step() {
    if (!std::exchange(has_a_result_, false)) rulefuzz_put_word("null");
  }

 protected:
  const RulefuzzValue* arguments_;

 private:
  const void* first_ = nullptr;
  void (*write_first_)(const void*) = nullptr;
  bool has_a_result_ = false;
};

class Stream : public Call {
 public:
  Stream() : Call(rulefuzz_input()) {
    if (arguments_->size != 2 || arguments_->items[1].items == nullptr) rulefuzz_fail("the input is no", "stream");
    names_ = &arguments_->items[0];
    arguments_ = arguments_->items[1].items;
    rulefuzz_put_word("[");
    end_step();
  }

  bool advance() {
    ++arguments_;
    if (++step_ < names_->size) return true;
    rulefuzz_put_word("]");
    return false;
  }

  bool is(const char* name) const { return __builtin_strcmp(name, names_->items[step_].text) == 0; }
  void refuse() const { rulefuzz_fail("the class has no public method", names_->items[step_].text); }

 private:
  const RulefuzzValue* names_;
  unsigned long step_ = 0;
};

}  // namespace rulefuzz
