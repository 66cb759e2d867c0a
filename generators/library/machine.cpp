#include "rulefuzz/generators/machine.hpp"

#include <stdexcept>

#include "generators/choices/maker.hpp"
#include "rulefuzz/engine/turn.hpp"

namespace rulefuzz::detail {
namespace {

std::string steps_shown(const Machine& machine, const Machine::Stream& stream) {
  std::string text = stream.start->shown() == "()" ? "" : "  start" + stream.start->shown() + '\n';
  std::size_t step = 0;
  for (const auto& [command, call] : stream.moves)
    text += "  " + std::to_string(++step) + ". " + machine.commands[command].name + call->shown() + '\n';
  return text;
}

std::string judge_text_of(const Machine& machine, const Machine::Stream& stream) {
  std::vector<Step> steps;
  steps.reserve(stream.moves.size());
  for (const auto& [command, call] : stream.moves) steps.push_back({machine.commands[command].name, call->words()});
  if (machine.judge_text) return machine.judge_text(stream.start->model().get(), steps);
  const std::string start = stream.start->words();
  std::string text = (start.empty() ? "" : start + '\n') + std::to_string(steps.size()) + '\n';
  for (const Step& step : steps) text += step.name + (step.arguments.empty() ? "" : " " + step.arguments) + '\n';
  return text;
}

std::string first_difference(const Machine& machine, const Machine::Stream& stream) {
  const Pair pair = Machine::pair_from(*stream.start);
  std::string difference;
  for (std::size_t step = 0; step < stream.moves.size() && difference.empty(); ++step)
    difference = machine.difference_after(stream.moves[step], step + 1, pair);
  set_turn(Turn::candidate);  // For its destructor.
  return difference;
}

}  // namespace

bool Machine::allows(std::size_t command, const void* model) const {
  return !commands[command].is_allowed || commands[command].is_allowed(model);
}

// A step whose precondition no longer holds, now that earlier ones are gone, is left out.
Machine::Stream Machine::draw_stream(Draw& draw) const {
  if (commands.empty()) throw std::logic_error("no command was added");
  Stream stream{start(draw)};
  std::shared_ptr<void> model = stream.start->model();
  const std::function<bool(std::size_t)> is_allowed = [&](std::size_t command) {
    return model && allows(command, model.get());
  };
  draw.repeat(Site(0, "steps"), Draw::Purpose::long_length, 1, most_steps, [&] {
    const std::size_t command = draw.command(Site(0, "command"), commands.size(), is_allowed);
    if (!is_allowed(command)) return;
    stream.moves.push_back({command, commands[command].draw(draw, model.get())});
    try {
      stream.moves.back().call->apply(model.get());
    } catch (const std::exception&) {
      model.reset();  // The check meets it again, and says so.
    }
  });
  return stream;
}

Pair Machine::pair_from(const Start& start) {
  Pair pair;
  set_turn(Turn::reference);
  pair.model = start.model();
  set_turn(Turn::candidate);
  pair.candidate = start.candidate();
  set_turn(Turn::neither);
  return pair;
}

std::string Machine::difference_after(const Move& move, std::size_t step, const Pair& pair) const {
  const auto heading = [&](const char* what) {
    return what + std::to_string(step) + ", " + commands[move.command].name + move.call->shown() + ":\n";
  };
  if (const std::string apart = move.call->compare(pair, tolerance); !apart.empty())
    return heading("the results first differ at step ") + apart;
  for (const auto& observation : observations) {
    if (const std::string apart = observation(pair, tolerance); !apart.empty())
      return heading("the states first differ after step ") + apart;
  }
  return "";
}

Claim Machine::claim() const {
  return {.make = [this](Draw& draw) { static_cast<void>(draw_stream(draw)); },
          .check = [this](Draw& draw) { return first_difference(*this, draw_stream(draw)); },
          .show = [this](Draw& draw) { return steps_shown(*this, draw_stream(draw)); },
          .judge_text = [this](Draw& draw) { return judge_text_of(*this, draw_stream(draw)); }};
}

std::string Machine::gap_in(const std::vector<bool>& has_run) const {
  std::string idle;
  for (std::size_t command = 0; command < commands.size(); ++command) {
    if (!has_run[command]) idle += (idle.empty() ? "" : ", ") + commands[command].name;
  }
  if (!idle.empty()) return "these commands never ran, so nothing is known of them: " + idle;
  if (observations.empty() && std::ranges::none_of(commands, &Command::has_a_result))
    return "nothing was compared: no command's action returns a result, and observe() was not called";
  return "";
}

Settled settle(Machine machine, const AgreeOptions& options, const std::string& assertion) {
  machine.tolerance = options.tolerance;
  std::vector<bool> has_run(machine.commands.size());
  std::size_t longest = 0;
  std::size_t most_choices = 0;
  // Drawing a stream again is dear, so it is done only where that may tell something.
  const auto note = [&](const Drawn& drawn) {
    const std::size_t choices = drawn.input().tape().choices.size();
    if (choices <= most_choices && std::ranges::count(has_run, false) == 0) return;
    most_choices = std::max(most_choices, choices);
    const Machine::Stream stream = drawn.value([&](Draw& draw) { return machine.draw_stream(draw); });
    longest = std::max(longest, stream.moves.size());
    for (const Machine::Move& move : stream.moves) has_run[move.command] = true;
  };
  Settled settled = settle(machine.claim(), options, assertion, note);
  if (!settled.holds) return settled;
  if (const std::string gap = machine.gap_in(has_run); !gap.empty()) return {false, gap};
  return {true, settled.message + " for " + std::to_string(longest) + " steps"};
}

}  // namespace rulefuzz::detail
