// English, or Korean from the one message table, korean.tsv.
#pragma once

#include <map>

#include "rulefuzz/engine/finding.hpp"
#include "tools/report/explanation.hpp"

namespace rulefuzz::report {

class Locale {
 public:
  Locale() = default;
  /// "ko" and "ko_KR.UTF-8" are Korean; all else is English.
  explicit Locale(const std::string& name);
  static Locale from_environment();

  [[nodiscard]] bool is_korean() const { return !table_.empty(); }
  /// A sentence that the table lacks stays as it is.
  std::string operator()(const std::string& english) const;
  std::string operator()(const char* english) const { return (*this)(std::string(english)); }
  /// Arguments that are in the table, such as directions, are translated too.
  std::string operator()(const Note& note) const;
  std::string operator()(Verdict verdict) const;
  std::string operator()(Minimality minimality) const;

 private:
  std::map<std::string, std::string> table_;
};

}  // namespace rulefuzz::report
