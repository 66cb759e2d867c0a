#include "tools/inputs/inside/session.hpp"

#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "tools/inputs/inside/exchange.hpp"

extern "C" const char __executable_start[], etext[];  // NOLINT: the linker chooses these names.

namespace rulefuzz::testlib {
namespace {

constexpr std::size_t kMostChoicesOfAGenerator = 2000000;

std::string all_of(int fd) {
  std::string bytes(static_cast<std::size_t>(std::max<off_t>(0, lseek(fd, 0, SEEK_END))), '\0');
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(0, pread(fd, bytes.data(), bytes.size(), 0))));
  return bytes;
}

// A generator may use its seed in any way. So that is its first choice.
[[gnu::constructor]] void keep_arguments(int count, char** given) {
  argument_count = count;
  arguments = given;
  Session& session = Session::current();
  for (int i = 1; i < count; ++i) {
    const std::size_t place = std::string_view(given[i]).find(exchange::kSeed);
    if (place == std::string_view::npos) continue;
    static const std::string kSeed = std::to_string(session.choose_evenly(0, 1, 2000000000, 0, Role::kind));
    given[i] = strdup(std::string(given[i]).replace(place, exchange::kSeed.size(), kSeed).c_str());
  }
}

}  // namespace

int argument_count = 0;
char** arguments = nullptr;

Session& Session::current() {
  static auto* const kSession = new Session;
  return *kSession;
}

Session& Session::drawing_from(rulefuzz_testlib::Stream& stream) {
  current().stream_ = stream.is_seeded ? &stream : nullptr;
  return current();
}

Session::Session() {
  const std::string numbers = all_of(exchange::kScriptFd);
  const char* at = numbers.data();
  const auto next = [&, end = at + numbers.size()] {
    Number number = 0;
    at = std::min(end, std::from_chars(at, end, number).ptr + 1);
    return number;
  };
  reads = next() == exchange::kRead;
  script.is_exact = next() != 0;
  const bool has_mix = next() != 0;
  choices::Mix mix{static_cast<std::uint64_t>(next()), next()};
  mix.least = next();
  mix.most = next();
  if (const Number flavour = next(); flavour >= 0) mix.flavour = static_cast<choices::Flavour>(flavour);
  mix.reaches_near_bounds = next() != 0;
  for (Number count = next(); count > 0; --count) mix.largest.push_back(static_cast<Label>(next()));
  if (has_mix) script.mix = mix;
  Number count = next();
  if (count >= 0) sizes_.emplace();
  while (count-- > 0) sizes_->insert(static_cast<Label>(next()));
  for (count = next(); count > 0; --count) sample_letters += static_cast<char>(next());
  script.given.resize(static_cast<std::size_t>(next()));
  for (choices::Choice& given : script.given) {
    given.label = static_cast<Label>(next());
    given.value = next();
  }
  choices.emplace(script);
  if (reads) text = all_of(STDIN_FILENO);
  std::atexit(write_results);
  // A failed assert is a refusal too, and the tape shows where.
  std::signal(SIGABRT, [](int) { stop(exchange::kRefused, ""); });  // NOLINT(*-signal-handler,*-sig30-c,*-msc54-cpp)
}

void Session::write_results() {
  const Session& session = current();
  std::string lines;
  for (const choices::Choice& choice : session.choices->tape.choices) {
    for (const Number number :
         {Number{choice.label}, static_cast<Number>(choice.role), choice.low, choice.high, choice.value}) {
      char digits[24];
      lines.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr) += ' ';
    }
    lines.back() = '\n';
  }
  if (write(exchange::kTapeFd, lines.data(), lines.size()) < 0) _exit(1);
  // What a validator prints itself is no part of the input.
  if (session.reads || session.text.empty()) return;
  std::fflush(stdout);
  if (ftruncate(STDOUT_FILENO, 0) != 0 || pwrite(STDOUT_FILENO, session.text.data(), session.text.size(), 0) < 0)
    _exit(1);
}

void Session::stop(int code, const std::string& why) {
  if (!why.empty()) std::fprintf(stderr, "%s\n", why.c_str());
  write_results();
  _exit(code);
}

Number Session::choose(Label label, Number low, Number high, Role role, std::optional<Number> taken,
                       std::optional<Number> wish) {
  const choices::Choice range{0, low, high, label, role == Role::number && is_size(label) ? Role::size : role};
  if (stream_ == nullptr) return choose_anew(range, taken, wish);
  std::vector<choices::Choice>& drawn = drawn_by_seed_[stream_->seed];
  if (stream_->place == drawn.size()) drawn.push_back({.low = 1, .high = 0});
  choices::Choice& earlier = drawn[stream_->place++];
  if (earlier.low != low || earlier.high != high) earlier = {choose_anew(range, taken, wish), low, high};
  return earlier.value;
}

Number Session::choose_anew(const choices::Choice& range, std::optional<Number> taken, std::optional<Number> wish) {
  try {
    if (taken) choices->record({*taken, range.low, range.high, range.label, range.role});
    const Number value = taken ? *taken : choices->integer(range.label, range.low, range.high, range.role, wish);
    if (range.role == Role::size && sizes_) latest_size = value;
    return value;
  } catch (const choices::Refusal& refusal) {
    stop(exchange::kTooLarge, refusal.why);
  }
}

// A generator may draw until a value is new, so the longer it asks, the further the values reach.
Number Session::choose_evenly(Label label, Number low, Number high, int weight, Role role) {
  if (low > high) stop(exchange::kRefused, "a random number is asked for in an empty range");
  if (choices->tape.choices.size() > kMostChoicesOfAGenerator)
    stop(exchange::kTooLarge, "it asks for more than 2,000,000 random numbers");
  const choices::Mix& mix = *script.mix;
  const std::uint64_t count = draws_[label]++;
  const bool is_scaled = role == Role::number && is_size(label);
  std::uint64_t reach = choices::distance_between(low, high);
  if (is_scaled && reach > 5) reach = std::min<std::uint64_t>(reach, mix.scale + count / 8);
  if (!is_scaled && role == Role::number && mix.flavour && *mix.flavour <= choices::Flavour::small)
    reach = std::min(reach, 9 + count);
  Rng& rng = choices->rng();
  Number wish = rng.between(low, choices::shifted(low, reach));
  for (int more = std::min(std::abs(weight), 25); more > 0; --more) {
    const Number other = rng.between(low, choices::shifted(low, reach));
    wish = weight > 0 ? std::max(wish, other) : std::min(wish, other);
  }
  if (std::count(mix.largest.begin(), mix.largest.end(), label) > 0 && count == 0) wish = high;
  return choose(label, low, high, role, std::nullopt, wish);
}

Label label_of_caller(const void* frame) {
  std::uint64_t hash = 0;
  for (int depth = 0; depth < 7; ++depth) {
    const auto* const saved = static_cast<const char* const*>(frame);
    if (saved[1] < __executable_start || saved[1] >= etext) break;
    hash = mix(hash, static_cast<std::uint64_t>(saved[1] - __executable_start));
    const void* const outer = saved[0];
    if (outer <= frame || outer >= static_cast<void*>(arguments) || reinterpret_cast<std::uintptr_t>(outer) % 8 != 0)
      break;
    frame = outer;
  }
  return static_cast<Label>(hash >> 33) | 1;
}

}  // namespace rulefuzz::testlib
