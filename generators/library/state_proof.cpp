// Visits every pair of states that streams of commands can reach, the nearest first.
#include <unordered_set>

#include "generators/library/settling.hpp"
#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/turn.hpp"
#include "rulefuzz/generators/machine.hpp"

namespace rulefuzz::detail {
namespace {

class StateProof {
 public:
  StateProof(Machine machine, const ProveOptions& options)
      : machine_(std::move(machine)), options_(options), has_run_(machine_.commands.size()) {
    machine_.tolerance = options.tolerance;
  }

  Settled run() {
    if (!machine_.state) return {false, "prove() needs commands.state(look), to tell one state from another"};
    visit_starts();
    for (std::size_t next = 0; next < nodes_.size() && !refutation_; ++next) visit_from(next);
    if (refutation_) return {false, *refutation_};
    if (const std::string gap = machine_.gap_in(has_run_); !gap.empty() && !nodes_.empty()) return {false, gap};
    Settled settled = account_of_a_pass(compared_, passed_over_, {}, "steps");
    if (settled.holds) {
      settled.message = "proved for streams of any length: " + std::to_string(nodes_.size()) +
                        " pairs of states can be reached, and from them " + settled.message;
    }
    return settled;
  }

 private:
  // A pair that cannot be copied is made again for each step, so a deep one is dear.
  static constexpr std::uint64_t kStepsAgainToAState = 30;

  struct Node {
    std::size_t parent = 0;
    std::size_t depth = 0;  // 0 for a start.
    std::size_t command = 0;
    Numbers numbers;  // Of the start, or of the command's arguments.
    Pair pair = {};   // Where it can be copied, until its turn.
  };

  void give_up() { refutation_ = too_many("pairs of states or arguments", options_); }

  // `visit` is given the choices of each case that `make` draws.
  void for_each_draw(const std::function<void(Draw&)>& make, const std::function<void(Numbers)>& visit) {
    constexpr std::uint64_t kRunsBeforeAnEstimate = 1000;
    Odometer odometer;
    for (std::uint64_t runs = 1; !refutation_; ++runs) {
      const Odometer::Run run = odometer.run(make);
      if (run == Odometer::Run::made) visit(odometer.numbers());
      if (refutation_ || (run != Odometer::Run::too_large && !odometer.advance())) return;
      if (run == Odometer::Run::too_large || runs == options_.most ||
          (runs == kRunsBeforeAnEstimate && surely_exceeds(options_.most, make)))
        give_up();
    }
  }

  void visit_starts() {
    std::unique_ptr<Start> start;
    for_each_draw([&](Draw& draw) { start = machine_.start(draw); },
                  [&](Numbers numbers) {
                    Node node{.numbers = std::move(numbers)};
                    take_in(node, judged([&] {
                              node.pair = Machine::pair_from(*start);
                              return "";
                            }));
                  });
  }

  void visit_from(std::size_t index) {
    const Machine::Stream stream = machine_.copy ? Machine::Stream{} : stream_of(nodes_[index]);
    const Pair own = machine_.copy ? std::exchange(nodes_[index].pair, {}) : pair_after(stream);
    for (std::size_t command = 0; command < machine_.commands.size() && !refutation_; ++command) {
      if (!machine_.allows(command, own.model.get())) continue;
      Machine::Move move{command};
      const auto step = [&](Numbers numbers) {
        Node node{.parent = index,
                  .depth = nodes_[index].depth + 1,
                  .command = command,
                  .numbers = std::move(numbers),
                  .pair = machine_.copy ? machine_.copy(own) : pair_after(stream)};
        has_run_[command] = true;
        take_in(node, judged([&] { return machine_.difference_after(move, node.depth, node.pair); }));
      };
      for_each_draw([&](Draw& draw) { move.call = machine_.commands[command].draw(draw, own.model.get()); }, step);
    }
  }

  void take_in(Node& node, const Outcome<std::string>& outcome) {
    if (is_a_failure(outcome)) return refute(node, outcome);
    if (outcome.status == Verdict::SKIP) return passed_over_.note(outcome);
    compared_ += node.depth > 0 ? 1 : 0;
    if (seen_.insert(machine_.state(node.pair)).second) {
      if (!machine_.copy) node.pair = {};
      nodes_.push_back(std::move(node));
    }
    if (nodes_.size() > options_.most || steps_again_ / kStepsAgainToAState > options_.most) give_up();
  }

  void refute(const Node& last, const Outcome<std::string>& outcome) {
    const std::string heading =
        "the shortest failure of all has " + std::to_string(last.depth) + (last.depth == 1 ? " step:\n" : " steps:\n");
    if (last.depth == 0) {
      refutation_ = "it fails at the start" + stream_of(last).start->shown() + '\n' + what_went_wrong(outcome);
      return;
    }
    machine_.most_steps = last.depth;
    const Claim claim = machine_.claim();
    const Drawn failing = drawn_from(numbers_of(last), Drawing(claim.make));
    const std::string account = account_of(failing, claim);
    refutation_ =
        !account.empty()
            ? heading + account
            : "these steps failed once, and not when they were made again from the start. The two depend on something "
              "outside them:\n" +
                  failing.value(claim.show);
  }

  // As a stream draws them: the start, the count of steps, and each command with its arguments.
  [[nodiscard]] Numbers numbers_of(const Node& last) const {
    std::vector<const Node*> path{&last};
    while (path.back()->depth > 0) path.push_back(&nodes_[path.back()->parent]);
    Numbers numbers = path.back()->numbers;
    numbers.push_back(static_cast<choices::Number>(last.depth));
    for (path.pop_back(); !path.empty(); path.pop_back()) {
      numbers.push_back(static_cast<choices::Number>(path.back()->command));
      numbers.insert(numbers.end(), path.back()->numbers.begin(), path.back()->numbers.end());
    }
    return numbers;
  }

  Machine::Stream stream_of(const Node& last) {
    Machine::Stream stream;
    machine_.most_steps = last.depth;
    steps_again_ += last.depth;
    replay(numbers_of(last), [&](Draw& draw) {
      stream = last.depth > 0 ? machine_.draw_stream(draw) : Machine::Stream{machine_.start(draw)};
    });
    return stream;
  }

  // With the observations too, as a look may change its subject.
  Pair pair_after(const Machine::Stream& stream) {
    Pair pair = Machine::pair_from(*stream.start);
    for (const Machine::Move& move : stream.moves) static_cast<void>(machine_.difference_after(move, 0, pair));
    steps_again_ += stream.moves.size();
    return pair;
  }

  Machine machine_;
  const ProveOptions& options_;
  std::deque<Node> nodes_;
  std::unordered_set<std::string> seen_;
  std::vector<bool> has_run_;
  std::uint64_t compared_ = 0;
  std::uint64_t steps_again_ = 0;
  PassedOver passed_over_;
  std::optional<std::string> refutation_;
};

}  // namespace

Settled prove(Machine machine, const ProveOptions& options) { return StateProof(std::move(machine), options).run(); }

}  // namespace rulefuzz::detail
