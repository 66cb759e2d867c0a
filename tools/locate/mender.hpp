// Tries edits of a program, the likeliest first, and keeps those that mend its counterexample.
#pragma once

#include "tools/locate/specimens.hpp"

namespace rulefuzz::locating {

inline constexpr std::size_t kMostBroken = 2;  // Beyond this, they are not counted.

struct Mend {
  mutants::Edit edit;
  std::size_t mended = 0;  // Of the failing specimens.
  std::size_t failing = 0;
  std::size_t broken = 0;                         // Of the passing ones.
  std::optional<std::uint64_t> fresh_cases = {};  // Set if its plain build has passed a search.

  [[nodiscard]] bool is_whole() const { return mended == failing && broken == 0; }
};

class Mender {
 public:
  Mender(const Failing& failing, const mutants::Schema::Parts& parts, Specimens& specimens, const Effort& effort,
         const Deadline& deadline);

  /// In the order in which they were tried. Those that break more than a few specimens are left out, but for negations.
  std::vector<Mend> search();

 private:
  struct Wave {
    std::vector<mutants::Edit> shared;  // These go into schemata.
    std::vector<mutants::Edit> apart;
  };
  using Run = std::function<std::optional<std::string>(const Specimen&)>;

  [[nodiscard]] std::map<int, Wave> plan() const;
  [[nodiscard]] double seconds_spent() const { return effort_.seconds - deadline_.seconds_left(); }
  [[nodiscard]] bool is_over() const;

  void try_shared(const std::vector<mutants::Edit>& edits);
  void try_apart(const std::vector<mutants::Edit>& edits);
  /// `runner(i)` runs edit i, and is null if that does not compile.
  void try_all(const std::vector<mutants::Edit>& edits, bool is_schema, const std::function<Run(std::size_t)>& runner);
  [[nodiscard]] std::optional<Mend> weigh(const mutants::Edit& edit, bool is_schema, const Run& run) const;
  void put_to_a_search(Mend& mend);

  const Failing& failing_;
  const mutants::Schema::Parts& parts_;
  Specimens& specimens_;
  const Effort& effort_;
  const Deadline& deadline_;
  std::vector<Mend> mends_;
  std::set<std::size_t> mended_lines_;
  std::atomic<std::size_t> tried_{0};
  std::size_t searches_ = 0;
};

}  // namespace rulefuzz::locating
