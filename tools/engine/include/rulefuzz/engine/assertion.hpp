// Between a settled claim and GoogleTest.
#pragma once

#include <gtest/gtest.h>
#include <cstdio>

#include "rulefuzz/engine/agreement.hpp"

namespace rulefuzz::detail {

/// The test's name, and from its second assertion on, the number of that.
inline std::string assertion_name() {
  static thread_local std::pair<const ::testing::TestInfo*, ::testing::TimeInMillis> last_run;
  static thread_local int count = 0;
  const ::testing::TestInfo* const test = ::testing::UnitTest::GetInstance()->current_test_info();
  if (test == nullptr) return "agree";
  count = std::exchange(last_run, {test, test->result()->start_timestamp()}) == last_run ? count + 1 : 1;
  return std::string(test->test_suite_name()) + "." + test->name() + (count > 1 ? "." + std::to_string(count) : "");
}

/// GoogleTest prints no message for a pass, so what that rests on is printed here.
inline ::testing::AssertionResult asserted(const Settled& settled) {
  if (!settled.holds) return ::testing::AssertionFailure() << settled.message;
  if (!::testing::GTEST_FLAG(brief)) std::printf("[ rulefuzz ] %s\n", settled.message.c_str());
  return ::testing::AssertionSuccess() << settled.message;
}

}  // namespace rulefuzz::detail
