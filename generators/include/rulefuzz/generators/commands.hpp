// Streams of commands for a stateful rule: a plain model, a candidate, and what may be done to both.
#pragma once

#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/alike.hpp"
#include "rulefuzz/engine/turn.hpp"
#include "rulefuzz/engine/value_words.hpp"
#include "rulefuzz/generators/machine.hpp"

namespace rulefuzz {
namespace detail {

template <class... Parts>
std::tuple<Parts...> as_tuple(std::tuple<Parts...> parts) {
  return parts;
}

template <class Value>
std::tuple<Value> as_tuple(Value value) {
  return std::tuple<Value>(std::move(value));
}

template <class Action, class Subject, class Given>
inline constexpr bool kActsOn = false;
template <class Action, class Subject, class... Parts>
inline constexpr bool kActsOn<Action, Subject, std::tuple<Parts...>> =
    std::is_invocable_v<const Action&, Subject&, const Parts&...>;

template <class Base, class Given>
struct Holding : Base {
  explicit Holding(Given drawn) : given(std::move(drawn)) {}
  [[nodiscard]] std::string words() const override { return words_of(given); }
  [[nodiscard]] std::string shown() const override { return detail::shown(given); }
  Given given;
};

/// A copy of such a value behaves as the value does. One of a class may not: its iterators point into the original.
template <class T>
concept SafeToCopy = std::is_copy_constructible_v<T> &&
    (std::is_trivially_copyable_v<T> || !kMakeup<T>.has_opaque_parts);

}  // namespace detail

/// Arguments are drawn as one value or as a tuple. The model is run as a stream is drawn.
template <class Model, class Candidate>
class Commands {
 public:
  struct Command : detail::Machine::Command {
    /// It is given only where this holds of the model.
    template <class Holds>
    Command& when(Holds holds) {
      constexpr bool kIsRight = std::is_invocable_r_v<bool, Holds&, const Model&>;
      static_assert(kIsRight, "rulefuzz: when() takes a function of (const Model&) that returns a bool");
      if constexpr (kIsRight)
        is_allowed = [holds](const void* model) mutable -> bool { return holds(model_at(model)); };
      return *this;
    }
  };

  /// Both start as their default constructors make them.
  Commands() : Commands([](Draw&) { return std::tuple(); }) {}

  /// Both are constructed from what `arguments(draw)` gives.
  template <class Arguments, class = std::invoke_result_t<const Arguments&, Draw&>>
  explicit Commands(Arguments arguments) {
    using Given = decltype(detail::as_tuple(arguments(std::declval<Draw&>())));
    constexpr bool kFits =
        is_made_from<Model>(static_cast<Given*>(nullptr)) && is_made_from<Candidate>(static_cast<Given*>(nullptr));
    static_assert(kFits, "rulefuzz: the model and the candidate must both have a constructor for what the start draws");
    if constexpr (kFits)
      machine_.start = [arguments](Draw& draw) -> std::unique_ptr<detail::Start> {
        return std::make_unique<Start<Given>>(detail::as_tuple(arguments(draw)));
      };
  }

  /// `arguments(draw, model)` or `arguments(draw)` draws them; `on_model(model, arguments...)` and `on_candidate` do
  /// the command.
  template <class Arguments, class OnModel, class OnCandidate>
  Command& add(const std::string& name, Arguments arguments, OnModel on_model, OnCandidate on_candidate) {
    Command& command = commands_.emplace_back();
    command.name = name;
    if constexpr (std::is_invocable_v<const Arguments&, Draw&, const Model&>) {
      define(command, std::move(arguments), std::move(on_model), std::move(on_candidate));
    } else if constexpr (std::is_invocable_v<const Arguments&, Draw&>) {
      define(
          command, [arguments](Draw& draw, const Model&) { return arguments(draw); }, std::move(on_model),
          std::move(on_candidate));
    } else {
      static_assert(sizeof(Arguments) == 0,
                    "rulefuzz: a command's arguments are drawn by a function of (rulefuzz::Draw&) or of "
                    "(rulefuzz::Draw&, const Model&), which comes before its action");
    }
    return command;
  }

  /// One action for both, such as [](auto& cache, int key) { return cache.get(key); }.
  template <class Arguments, class Action>
  Command& add(const std::string& name, Arguments arguments, Action action) {
    return add(name, std::move(arguments), action, action);
  }

  template <class Action>
  Command& add(const std::string& name, Action action) {
    return add(
        name, [](Draw&) { return std::tuple(); }, std::move(action));
  }

  /// What `look(subject)` gives is compared after every step too.
  template <class Look>
  void observe(Look look) {
    constexpr bool kIsRight =
        detail::kActsOn<Look, Model, std::tuple<>> && detail::kActsOn<Look, Candidate, std::tuple<>>;
    static_assert(kIsRight,
                  "rulefuzz: observe() takes a function of the model and of the candidate, such as [](const auto& "
                  "subject) { ... }");
    if constexpr (kIsRight) {
      machine_.observations.emplace_back(
          [look](const detail::Pair& pair, double tolerance) { return difference_of(look, look, pair, tolerance); });
    }
  }

  /// For prove(): each look gives a value that holds all of its subject's state.
  template <class OfModel, class OfCandidate>
  void state(OfModel of_model, OfCandidate of_candidate) {
    constexpr bool kIsRight =
        std::is_invocable_v<const OfModel&, Model&> && std::is_invocable_v<const OfCandidate&, Candidate&>;
    static_assert(kIsRight,
                  "rulefuzz: state() takes a function of both subjects, or one of the model and one of the candidate");
    if constexpr (kIsRight) {
      machine_.state = [=](const detail::Pair& pair) {
        const auto both = std::tuple(of_model(model_of(pair)), of_candidate(candidate_of(pair)));
        static_assert(!detail::kMakeup<decltype(both)>.has_unprintable_parts,
                      "rulefuzz: a state must be made of numbers, strings, standard containers and plain structs");
        return detail::words_of(both, true);
      };
      if constexpr (detail::SafeToCopy<Model> && detail::SafeToCopy<Candidate>)
        machine_.copy = detail::copy_of<Model, Candidate>;
    }
  }

  template <class Look>
  void state(Look look) {
    state(look, look);
  }

  std::size_t most_steps = 1000;

  /// By default: a line for the start's arguments, one with the count of steps, and one for each step.
  std::function<std::string(const Model& start, const std::vector<Step>& steps)> judge_text;

  /// It refers to these commands.
  [[nodiscard]] detail::Machine machine() const {
    detail::Machine machine = machine_;
    machine.commands.assign(commands_.begin(), commands_.end());
    machine.most_steps = most_steps;
    if (judge_text)
      machine.judge_text = [this](const void* model, const std::vector<Step>& steps) {
        return judge_text(model_at(model), steps);
      };
    return machine;
  }

 private:
  static const Model& model_at(const void* model) { return *static_cast<const Model*>(model); }
  static Model& model_of(const detail::Pair& pair) { return *static_cast<Model*>(pair.model.get()); }
  static Candidate& candidate_of(const detail::Pair& pair) { return *static_cast<Candidate*>(pair.candidate.get()); }

  template <class Subject, class... Parts>
  static constexpr bool is_made_from(const std::tuple<Parts...>* /*given*/) {
    return std::is_constructible_v<Subject, const Parts&...>;
  }

  template <class Given>
  struct Start final : detail::Holding<detail::Start, Given> {
    using detail::Holding<detail::Start, Given>::Holding;

    template <class Subject>
    [[nodiscard]] std::shared_ptr<void> make() const {
      return std::apply([](const auto&... parts) { return std::make_shared<Subject>(parts...); }, this->given);
    }
    [[nodiscard]] std::shared_ptr<void> model() const override { return make<Model>(); }
    [[nodiscard]] std::shared_ptr<void> candidate() const override { return make<Candidate>(); }
  };

  template <class Action, class Given>
  static auto bound(const Action& action, const Given& given) {
    return [&](auto& subject) {
      return std::apply([&](const auto&... parts) { return action(subject, parts...); }, given);
    };
  }

  template <class Given, class Actions>
  struct Call final : detail::Holding<detail::Call, Given> {
    Call(Given drawn, const Actions& both) : detail::Holding<detail::Call, Given>(std::move(drawn)), actions(both) {}

    void apply(void* model) const override {
      static_cast<void>(bound(actions.first, this->given)(*static_cast<Model*>(model)));
    }
    [[nodiscard]] std::string compare(const detail::Pair& pair, double tolerance) const override {
      return difference_of(bound(actions.first, this->given), bound(actions.second, this->given), pair, tolerance);
    }

    const Actions& actions;
  };

  template <class Arguments, class OnModel, class OnCandidate>
  static void define(Command& command, Arguments arguments, OnModel on_model, OnCandidate on_candidate) {
    using Given = decltype(detail::as_tuple(arguments(std::declval<Draw&>(), std::declval<const Model&>())));
    constexpr bool kFits = detail::kActsOn<OnModel, Model, Given> && detail::kActsOn<OnCandidate, Candidate, Given>;
    static_assert(kFits,
                  "rulefuzz: a command's action takes its subject by reference, and then each argument that is drawn "
                  "for it. One action for both needs an auto& there");
    if constexpr (kFits) {
      command.has_a_result =
          !std::is_void_v<decltype(bound(on_model, std::declval<const Given&>())(std::declval<Model&>()))>;
      command.draw = [arguments, actions = std::pair(on_model, on_candidate)](
                         Draw& draw, const void* model) -> std::unique_ptr<detail::Call> {
        return std::make_unique<Call<Given, std::pair<OnModel, OnCandidate>>>(
            detail::as_tuple(arguments(draw, model_at(model))), actions);
      };
    }
  }

  template <class OnModel, class OnCandidate>
  static std::string difference_of(const OnModel& on_model, const OnCandidate& on_candidate, const detail::Pair& pair,
                                   double tolerance) {
    using detail::set_turn, detail::Turn;
    set_turn(Turn::reference);
    if constexpr (std::is_void_v<decltype(on_model(model_of(pair)))>) {
      on_model(model_of(pair));
      set_turn(Turn::candidate);
      static_cast<void>(on_candidate(candidate_of(pair)));
      set_turn(Turn::neither);
      return "";
    } else if constexpr (std::is_void_v<decltype(on_candidate(candidate_of(pair)))>) {
      static_assert(sizeof(OnCandidate) == 0,
                    "rulefuzz: the model's action returns a result, and the candidate's returns none");
      return "";
    } else {
      const auto expected = on_model(model_of(pair));
      set_turn(Turn::candidate);
      const auto actual = on_candidate(candidate_of(pair));
      set_turn(Turn::neither);
      // A stream that ends in an unusual result is worth going on from. Other types take too long to print.
      if constexpr (std::is_arithmetic_v<decltype(expected)>) {
        if (detail::is_watched()) detail::reveal_answer(detail::shown(+expected));
      }
      return alike(expected, actual, tolerance)
                 ? ""
                 : detail::both_results("model", detail::shown(expected), detail::shown(actual));
    }
  }

  detail::Machine machine_;
  std::deque<Command> commands_;
};

}  // namespace rulefuzz
