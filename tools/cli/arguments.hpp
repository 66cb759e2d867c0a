// The command line, as words. Numbers stay text here: CLI11 reads 010 as 8, and -1 as 2^64 - 1.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rulefuzz::cli {

class Arguments {
 public:
  /// Nothing if it only had to print help or the version. Throws InputError.
  static std::optional<Arguments> parse(int argc, const char* const* argv);

  // An option goes by its long name, such as "--seed", and a positional by its own, such as "PROBLEM".
  [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
  [[nodiscard]] std::vector<std::string> words(const std::string& name) const;
  [[nodiscard]] std::string word(const std::string& name, const std::string& otherwise = "") const;

  // These throw InputError for a value that does not fit.
  [[nodiscard]] std::string choice(const std::string& name, const std::vector<std::string>& choices) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(const std::string& name, std::uint64_t low,
                                                   std::uint64_t high) const;
  [[nodiscard]] std::optional<double> seconds(const std::string& name, double low) const;

  std::string command;

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

}  // namespace rulefuzz::cli
