#include "tools/check/diagnosis.hpp"

#include "generators/choices/mutate.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kProbeSeed = 0xD1A6;
constexpr std::size_t kOpeningProbes = 80;  // These hold every bound.
constexpr std::size_t kVariants = 32;
constexpr std::size_t kExposingProbes = 60;
constexpr std::size_t kNeededExposing = 6;
constexpr std::size_t kProbesPerNeighbour = 4;
constexpr std::size_t kLongestScan = 1500;

}  // namespace

Diagnoser::Diagnoser(const Jury& jury, const std::vector<Fault>& faults) : jury_(jury), faults_(faults) {}

// Its input is empty where there is no legal one with an answer.
Probe Diagnoser::probe_of(const Input& input) const {
  const Answer answer = jury_.domain().is_legal(input) ? jury_.answers().answer(input) : Answer{};
  return answer.is_known() ? Probe{input, answer.text} : Probe{};
}

// The caller holds the mutex.
Probe Diagnoser::stream_probe(std::size_t index) {
  while (stream_.size() <= index) stream_.push_back(probe_of(jury_.domain().case_at(kProbeSeed, stream_.size())));
  return stream_[index];
}

std::vector<Probe> Diagnoser::opening_probes() {
  const std::lock_guard lock(mutex_);
  stream_probe(kOpeningProbes);
  return {stream_.begin(), stream_.begin() + kOpeningProbes};
}

std::vector<Probe> Diagnoser::exposing(const Fault& fault, std::size_t wanted) {
  const std::lock_guard lock(mutex_);
  Scan& scan = scans_[&fault];
  for (; scan.found.size() < wanted && scan.next < std::min(kLongestScan, jury_.game.pool); ++scan.next) {
    throw_if_interrupted();
    const Probe probe = stream_probe(scan.next);
    if (probe.input &&
        Referee(jury_, fault.subject).against(probe.expected).try_case(probe.input).verdict == Verdict::WA)
      scan.found.push_back(probe);
  }
  return {scan.found.begin(), scan.found.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, scan.found.size()))};
}

void Diagnoser::ask_around(Interview& interview, const TextFailure& failure) const {
  std::vector<Probe> probes{{failure.input, failure.expected}};
  Rng rng(kProbeSeed);
  while (failure.input.maker() != nullptr && probes.size() <= kVariants)
    probes.push_back(probe_of(choices::variant_of(failure.input, rng)));
  interview.ask(std::move(probes));
}

// The subject must fail wherever the fault does, in mirror images too, and pass where only the fault's kin fail.
bool Diagnoser::earns_name(const Fault& fault, Interview& interview) {
  if (!interview.agrees_with(fault)) return false;
  std::vector<Probe> exposed = fault.shows_in ? std::vector<Probe>{} : exposing(fault, kExposingProbes);
  // A rare fault makes up its count with variants of the few inputs that expose it.
  Rng rng(kProbeSeed);
  for (std::size_t i = 0; !exposed.empty() && exposed.size() < kExposingProbes / 2; ++i) {
    const Input& parent = exposed[i].input;
    exposed.push_back(parent.maker() != nullptr ? probe_of(choices::variant_of(parent, rng)) : Probe{});
  }
  interview.ask(exposed, kNeededExposing);
  for (const Fault& neighbour : faults_) {
    if (neighbour.family == fault.family && neighbour.name != fault.name)
      interview.ask(exposing(neighbour, kProbesPerNeighbour), 1);
  }
  return interview.agrees_with(fault) && interview.failures() >= Interview::kFewestFailures;
}

const Fault* Diagnoser::name(Interview& interview, const TextFailure& failure) {
  interview.ask(opening_probes());
  const auto earns = [&](const Fault& way) {
    return behaves_alike(way, failure.input, failure.expected, failure.actual.result).value_or(false) &&
           earns_name(way, interview);
  };
  std::vector<const Fault*> named;
  for (const Fault& fault : faults_) {
    if (earns(fault)) {
      named.push_back(&fault);
    } else if (const auto variant = std::ranges::find_if(fault.variants, earns); variant != fault.variants.end()) {
      named.push_back(&*variant);
    }
  }
  // Later probes may have ruled out an earlier name.
  std::erase_if(named, [&](const Fault* fault) { return !interview.agrees_with(*fault); });
  return named.size() == 1 && !interview.is_cut_short() ? named.front() : nullptr;
}

std::string Diagnoser::signature_of(const Referee& referee) {
  constexpr std::size_t kLongestProbe = 2000;
  constexpr std::size_t kFewestFailures = 2;
  std::string outputs;
  std::size_t failures = 0;
  for (const Probe& probe : opening_probes()) {
    if (!probe.input || probe.input.text().size() > kLongestProbe) continue;
    const TextRuling ruling = referee.expecting(probe.expected).try_case(probe.input);
    if (ruling.verdict == Verdict::TLE) return "";
    failures += ruling.fails() ? 1 : 0;
    for (const std::string_view word : words_of(ruling.fails() ? std::string_view(ruling.actual.result) : ""))
      outputs.append(word) += ' ';
    outputs += '\n';
  }
  return failures >= kFewestFailures ? sha256(outputs).substr(0, 16) : "";
}

void show_fault(const Fault& fault, const Input& input, report::Result& result) {
  result.diagnosis = {fault.name, fault.description};
  const std::optional<Parting> parting = fault.parting ? fault.parting(input) : std::nullopt;
  if (parting) result.observations = {parting->note};
  if (parting && !parting->play.empty() && result.counterexample) result.counterexample->play = parting->play;
}

}  // namespace rulefuzz::jobs
