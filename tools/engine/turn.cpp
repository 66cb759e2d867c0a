#include "rulefuzz/engine/turn.hpp"

#include "rulefuzz/engine/isolation.hpp"
#include "tools/engine/trace.hpp"

namespace rulefuzz::detail {
namespace {

thread_local Turn turn_now = Turn::neither;

}  // namespace

void set_turn(Turn turn) {
  set_tracing(false);
  Isolation::note_turn(turn);
  turn_now = turn;
  set_tracing(turn != Turn::neither);
}

Turn current_turn() { return turn_now; }

Outcome<std::string> judged(const std::function<std::string()>& check) {
  const auto thrown = [](const char* what) {
    const Verdict status = turn_now == Turn::candidate ? Verdict::RE : Verdict::SKIP;
    set_turn(Turn::neither);
    return Outcome<std::string>{status, "", std::string("threw ") + what};
  };
  try {
    std::string difference = check();
    set_turn(Turn::neither);
    return {Verdict::AC, std::move(difference)};
  } catch (const std::exception& error) {
    return thrown(error.what());
  } catch (...) {
    if (turn_now == Turn::neither) throw;  // It is how a case is given up.
    return thrown("something that is no std::exception");
  }
}

}  // namespace rulefuzz::detail
