// What the tests share: a folder to work in, and the program as users run it.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include "tools/report/report.hpp"
#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Words = std::vector<std::string>;

std::string example(const std::string& name);
std::string example_text(const std::string& name);

struct Finished {
  int code = 0;
  std::string out;
  std::string err;
};

class Workspace : public ::testing::Test {
 protected:
  [[nodiscard]] fs::path path(const std::string& name = "") const { return folder_.path() / "work" / name; }
  /// Returns the name.
  std::string write(const std::string& name, std::string_view text) const;
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)); }

  [[nodiscard]] pid_t start(const Words& command, std::string_view input = "") const;
  [[nodiscard]] Finished finish(pid_t process) const;
  Finished run(const Words& command, std::string_view input = "") const { return finish(start(command, input)); }
  Finished rulefuzz(Words arguments, std::string_view input = "") const;
  /// Adds --json, and reads the report back.
  [[nodiscard]] report::Report report(Words arguments) const;
  [[nodiscard]] report::Result result(const Words& arguments) const { return report(arguments).results.at(0); }

  /// Waits until a started process has printed `text` on either stream, for a minute at most.
  [[nodiscard]] bool await_output(const std::string& text) const;

 private:
  TempFolder folder_;
};

}  // namespace rulefuzz::test

namespace rulefuzz {
inline std::ostream& operator<<(std::ostream& out, Verdict verdict) { return out << name_of(verdict); }
}  // namespace rulefuzz
