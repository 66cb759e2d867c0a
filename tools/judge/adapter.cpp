#include "tools/judge/adapter.hpp"

namespace rulefuzz::judge {

const Adapter& adapter_named(std::string_view name) {
  static const Adapter kPlain;
  static const Adapter kExecutable{.name = "executable", .has_source = false};
  for (const Adapter* adapter : {&c_adapter(), &cpp_adapter(), &go_adapter(), &java_adapter(), &javascript_adapter(),
                                 &kotlin_adapter(), &python_adapter(), &rust_adapter(), &kExecutable}) {
    if (adapter->name == name) return *adapter;
  }
  return kPlain;
}

}  // namespace rulefuzz::judge
