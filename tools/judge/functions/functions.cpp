#include "tools/judge/functions/functions.hpp"

#include <fmt/core.h>

#include "tools/judge/adapter.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

using Functions = std::vector<Function>;

const Unit* unit_named(const Definitions& definitions, std::string_view name) {
  const auto found = std::ranges::find(definitions.units, name, &Unit::name);
  return found != definitions.units.end() ? &*found : nullptr;
}

// Keeps those that `is_wanted` takes, if there are any.
template <class IsWanted>
void prefer(Functions& functions, const IsWanted& is_wanted) {
  if (std::ranges::any_of(functions, is_wanted))
    std::erase_if(functions, [&](const Function& one) { return !is_wanted(one); });
}

Functions functions_in(const Definitions& definitions) {
  Functions all;
  for (const Unit& unit : definitions.units) {
    for (const Method& method : unit.methods) {
      if (method.is_public && method.name != unit.name && method.name != "main" && !method.parameters.empty())
        all.push_back({unit.name, {method}});
    }
  }
  return all;
}

bool is_where_a_site_looks(const Function& function) {
  return function.owner == "Solution" || (function.owner.empty() && function.entry().name == "solution");
}

bool is_called_by_another(const Function& function, const Definitions& definitions) {
  return std::ranges::any_of(definitions.units, [&](const Unit& unit) {
    return std::ranges::any_of(unit.methods, [&](const Method& other) {
      const bool is_itself =
          other.name == function.entry().name && other.parameters.size() == function.entry().parameters.size();
      return !is_itself && other.name != "main" && other.mentions.contains(function.entry().name);
    });
  });
}

Function stream_of(const Unit& unit, std::optional<std::size_t> constructor_arity = {}) {
  Function stream{.owner = unit.name, .methods = {{unit.name}}, .is_a_stream = true};
  bool has_a_constructor = false;
  for (const Method& method : unit.methods) {
    if (method.name != unit.name) {
      if (method.is_public && method.name != "main" && stream.method_named(method.name) == nullptr)
        stream.methods.push_back(method);
    } else if (!std::exchange(has_a_constructor, true) || method.parameters.size() == constructor_arity) {
      stream.methods.front() = method;
    }
  }
  stream.methods.front().result = {Type::Kind::none};
  return stream;
}

// The class that no other one uses.
std::optional<Function> stream_in(const Definitions& definitions, const FunctionClues& clues) {
  for (const std::string& name : {clues.name, clues.first_word}) {
    if (const Unit* named = name.empty() ? nullptr : unit_named(definitions, name)) return stream_of(*named);
  }
  const Unit* const solution = unit_named(definitions, "Solution");
  if (solution != nullptr && clues.name.empty() && !stream_of(*solution).entry().parameters.empty())
    return stream_of(*solution);
  if (!clues.name.empty() || std::ranges::any_of(functions_in(definitions), is_where_a_site_looks)) return std::nullopt;
  std::optional<Function> last;
  for (const Unit& unit : definitions.units) {
    const auto uses_it = [&](const Unit& other) {
      return &other != &unit && std::ranges::any_of(other.methods, [&](const Method& method) {
        return method.mentions.contains(unit.name);
      });
    };
    const bool has_main = std::ranges::count(unit.methods, "main", &Method::name) > 0;
    if (!unit.name.empty() && !has_main && stream_of(unit).methods.size() > 1 &&
        std::ranges::none_of(definitions.units, uses_it))
      last = stream_of(unit);
  }
  return last;
}

// The likeliest first.
Functions candidates_in(const Definitions& definitions, const FunctionClues& clues) {
  Functions all = functions_in(definitions);
  std::erase_if(all, [&](const Function& one) {
    if (!clues.name.empty()) return one.entry().name != clues.name;
    return !is_where_a_site_looks(one) && !(one.owner.empty() && definitions.takes_any_top_level_function);
  });
  prefer(all, is_where_a_site_looks);
  prefer(all, [](const Function& one) { return one.entry().name == "solution"; });
  prefer(all, [&](const Function& one) { return one.entry().parameters.size() == clues.arity; });
  for (const Definitions& other : clues.others) {
    const Functions theirs = functions_in(other);
    const auto is_theirs_too = [&](const Function& one) {
      return std::ranges::any_of(theirs, [&](const Function& twin) { return twin.entry().name == one.entry().name; });
    };
    // Two sides may have only a helper's name in common.
    if (std::ranges::any_of(
            all, [&](const Function& one) { return is_theirs_too(one) && !is_called_by_another(one, definitions); }))
      prefer(all, is_theirs_too);
  }
  prefer(all, [&](const Function& one) { return !is_called_by_another(one, definitions); });
  return all;
}

Function completed_by(Function function, const Function& other) {
  for (Method& method : function.methods) {
    const Method* const twin = &method == function.methods.data() ? &other.entry() : other.method_named(method.name);
    if (twin != nullptr) method = method.completed_by(*twin);
  }
  return function;
}

std::optional<Function> counterpart_among(const Definitions& definitions, const Function& wanted) {
  if (wanted.is_a_stream) {
    const Unit* const unit = unit_named(definitions, wanted.owner);
    if (unit == nullptr) return std::nullopt;
    Function stream = stream_of(*unit, wanted.entry().parameters.size());
    // Its other methods are helpers, whose types do not matter.
    std::erase_if(stream.methods, [&](const Method& method) { return wanted.method_named(method.name) == nullptr; });
    return stream;
  }
  Functions all = candidates_in(definitions, {.name = wanted.entry().name, .arity = wanted.entry().parameters.size()});
  if (all.empty() && !wanted.is_named) all = candidates_in(definitions, {.arity = wanted.entry().parameters.size()});
  // Of two definitions of one name, a script keeps the last.
  return all.empty() ? std::nullopt : std::optional(all.back());
}

}  // namespace

std::optional<Definitions> definitions_in(const fs::path& file, const std::string& language_name) {
  const Language* const language = language_name.empty() ? guess_language(file) : &language_named(language_name);
  if (language == nullptr || !language->adapter().driving) return std::nullopt;
  Definitions definitions = language->adapter().driving->definitions_in(decode_text(read_start(file, kMaxSourceBytes)));
  return definitions.does_input ? std::nullopt : std::optional(std::move(definitions));
}

std::optional<Function> function_of(const Definitions& reference, const FunctionClues& clues) {
  std::optional<Function> function = stream_in(reference, clues);
  if (!function) {
    const Functions all = candidates_in(reference, clues);
    if (all.empty() && clues.name.empty()) return std::nullopt;
    if (all.empty()) throw InputError("the reference defines no function or class named " + clues.name);
    if (all.front().entry().name != all.back().entry().name)
      throw InputError(fmt::format("the reference has both {} and {}; say which is the solution with --function NAME",
                                   all.front().entry().name, all.back().entry().name));
    function = all.back();
  }
  function->is_named = !clues.name.empty();
  for (Method& method : function->methods) {
    if (method.result.kind == Type::Kind::unknown && !method.returns_a_value) method.result.kind = Type::Kind::none;
  }
  for (const Definitions& other : clues.others) {
    if (const std::optional<Function> theirs = counterpart_among(other, *function))
      function = completed_by(*function, *theirs);
  }
  return function;
}

std::optional<Function> counterpart_in(const fs::path& file, const Language& language, const Function& wanted) {
  const std::optional<Definitions> definitions = definitions_in(file, language.name);
  if (!definitions && language.adapter().has_source && !language.adapter().driving &&
      !has_main(read_start(file, kMaxSourceBytes)))
    throw InputError("rulefuzz drives functions in C++, Java, Python and JavaScript, and not in " + language.title);
  if (!definitions) return std::nullopt;
  const std::optional<Function> own = counterpart_among(*definitions, wanted);
  if (!own)
    throw InputError(fmt::format("it reads no input, and defines no {} {}", wanted.is_a_stream ? "class" : "function",
                                 wanted.entry().name));
  if (own->entry().parameters.size() != wanted.entry().parameters.size()) {
    throw InputError(fmt::format("its {} takes {} parameters, and the reference's takes {}", own->entry().name,
                                 own->entry().parameters.size(), wanted.entry().parameters.size()));
  }
  Function function = completed_by(*own, wanted);
  if (const std::string obstacle = function.obstacle(); !obstacle.empty()) throw InputError(obstacle);
  return function;
}

}  // namespace rulefuzz::judge
