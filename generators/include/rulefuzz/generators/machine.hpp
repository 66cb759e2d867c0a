// A model, a candidate and their commands, with the types left behind. Commands makes one.
#pragma once

#include <deque>

#include "rulefuzz/generators/claim.hpp"

namespace rulefuzz {

/// One command of a stream, for writing it as judge text.
struct Step {
  std::string name;
  std::string arguments;  // With a space between them.
};

namespace detail {

struct Pair {
  std::shared_ptr<void> model;
  std::shared_ptr<void> candidate;
};

template <class Model, class Candidate>
Pair copy_of(const Pair& pair) {
  return {std::make_shared<Model>(*static_cast<const Model*>(pair.model.get())),
          std::make_shared<Candidate>(*static_cast<const Candidate*>(pair.candidate.get()))};
}

/// What was drawn for a command, or for the constructors.
struct Arguments {
  virtual ~Arguments() = default;
  [[nodiscard]] virtual std::string words() const = 0;
  [[nodiscard]] virtual std::string shown() const = 0;
};

struct Start : Arguments {
  [[nodiscard]] virtual std::shared_ptr<void> model() const = 0;
  [[nodiscard]] virtual std::shared_ptr<void> candidate() const = 0;
};

struct Call : Arguments {
  virtual void apply(void* model) const = 0;
  /// Does it to both. Empty if their results agree.
  [[nodiscard]] virtual std::string compare(const Pair& pair, double tolerance) const = 0;
};

struct Machine {
  struct Command {
    std::string name;
    bool has_a_result = false;
    std::function<std::unique_ptr<Call>(Draw&, const void* model)> draw;
    std::function<bool(const void* model)> is_allowed = {};
  };
  struct Move {
    std::size_t command;
    std::unique_ptr<Call> call;
  };
  struct Stream {
    std::unique_ptr<Start> start;
    std::vector<Move> moves;
  };

  [[nodiscard]] Stream draw_stream(Draw& draw) const;
  [[nodiscard]] bool allows(std::size_t command, const void* model) const;
  [[nodiscard]] static Pair pair_from(const Start& start);

  /// Makes the move, whose number from 1 is `step`. Empty if the results and the observations agree.
  [[nodiscard]] std::string difference_after(const Move& move, std::size_t step, const Pair& pair) const;

  /// It refers to this machine.
  [[nodiscard]] Claim claim() const;

  /// Why a pass in which only these commands ran says nothing. Empty if it says something.
  [[nodiscard]] std::string gap_in(const std::vector<bool>& has_run) const;

  std::function<std::unique_ptr<Start>(Draw&)> start;
  std::deque<Command> commands;
  std::vector<std::function<std::string(const Pair&, double tolerance)>> observations;
  std::function<std::string(const Pair&)> state = {};  // Two pairs with one text behave alike from then on.
  std::function<Pair(const Pair&)> copy = {};          // Only where a copy surely shares nothing.
  std::function<std::string(const void* model, const std::vector<Step>&)> judge_text = {};
  std::size_t most_steps = 0;
  double tolerance = 0;
};

Settled settle(Machine machine, const AgreeOptions& options, const std::string& assertion);
Settled prove(Machine machine, const ProveOptions& options);

}  // namespace detail
}  // namespace rulefuzz
