// Small inputs that a program fails, and those nearest to them that it passes.
#pragma once

#include "tools/locate/locate.hpp"
#include "tools/mutants/schema.hpp"

namespace rulefuzz::locating {

struct Specimen {
  Input input;
  std::optional<std::string> expected;  // Nothing beyond the reference's reach.
  bool fails = false;
  /// How often each region runs. Nothing where a schema does not behave as the program does.
  std::optional<std::map<std::size_t, std::uint64_t>> counts = {};
  std::uint64_t fuel = 0;  // Enough for an edit that ends.
  double seconds = 0;      // That a run takes.
};

/// Of all the traced specimens, those that run one region.
struct Spectrum {
  std::size_t failing = 0;
  std::size_t passing = 0;
};

class Specimens {
 public:
  /// The counterexample comes first, and then its neighbours. `tracer` may be null.
  Specimens(const Failing& failing, const mutants::Schema* tracer, const Effort& effort, double seconds);

  /// One more, if it is small enough.
  void add(const Input& input);
  [[nodiscard]] bool is_right(const Specimen& specimen, const std::optional<std::string>& output) const;
  /// With no region, of all.
  [[nodiscard]] Spectrum spectrum(std::optional<std::size_t> region = {}) const;
  /// From 0 to 1: how well running the region tells failing runs from passing ones (the Ochiai coefficient).
  [[nodiscard]] double suspicion(std::size_t region) const;

  std::vector<Specimen> all;
  bool are_too_few = false;  // Time ran out, so they are no evidence by themselves.

 private:
  [[nodiscard]] std::optional<Specimen> examine(const Input& input) const;
  void trace(Specimen& specimen, bool hangs) const;

  const Failing& failing_;
  const mutants::Schema* tracer_;
  const Domain<Input>& domain_;
  std::size_t most_bytes_;
};

}  // namespace rulefuzz::locating
