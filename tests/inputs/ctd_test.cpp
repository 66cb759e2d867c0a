// checktestdata's scripts, forward and backward.
#include "tools/inputs/ctd/ctd.hpp"

#include "generators/choices/draw.hpp"
#include "tests/common/harness.hpp"
#include "tools/support/errors.hpp"

namespace rulefuzz::test {
namespace {

struct Script {
  std::string text;
  Words legal;
  Words illegal;
};

const std::vector<Script> kScripts{
    {"INT(1, 10^3, n) SPACE INT(-n, 2*n - 1) NEWLINE # a comment",
     {"2 3\n", "1000 -1000\n"},
     {"2 4\n", "02 3\n", "2 -0\n", "2  3\n", "2 3", "2 3\n\n"}},
    {"INT(1, 10^30) NEWLINE", {"1000000000000000000000000000000\n"}, {"1000000000000000000000000000001\n", "0\n"}},
    {"INT(0,5,n) NEWLINE REPI(i,n,SPACE) INT(1,9,x[i]) END NEWLINE IF(n>0) ASSERT(UNIQUE(x) && !INARRAY(7, x)) END",
     {"0\n\n", "2\n1 2\n"},
     {"2\n1 1\n", "1\n7\n", "2\n1 2 \n"}},
    {"FLOATP(0, 1, 1, 3, p) SPACE FLOAT(-1, 1e2) NEWLINE ASSERT(p < 0.9)",
     {"0.125 1e1\n"},
     {"0.1255 1\n", "0 1\n", "0.9 1\n", "0.5 101\n"}},
    {"FLOATP(1, 99, 1, 2, p, SCIENTIFIC) NEWLINE",
     {"1.5e1\n", "2.25E+0\n"},
     {"1.5e01\n", "0.5e1\n", "15.0e0\n", "1.5\n"}},
    {"REGEX(\"[a-z]([a-z ]*[a-z])?\", s) NEWLINE ASSERT(STRLEN(s) <= 20)",
     {"a\n", "pea soup\n"},
     {"a \n", "\n", "A\n"}},
    {"REGEX(\"a|ab|[[:digit:]]{2,3}\", s) IF(s == \"a\") STRING(\"!\") ELSE STRING(\"\\077\") END",
     {"a!", "ab?", "123?"},
     {"ab!", "1?", "1234?"}},
    {"SET(sum = 0, k = 0) WHILE(!ISEOF) INT(1,9,x) NEWLINE SET(sum = sum + x, k = k + 1) END ASSERT(k > 0 && sum % 2 "
     "== 0)",
     {"2\n", "1\n3\n"},
     {"", "1\n2\n"}},
    {"IF(MATCH(\"-\")) STRING(\"-\") ELSE INT(0, 9) END NEWLINE EOF", {"-\n", "4\n"}, {"-4\n"}}};

TEST(Ctd, AScriptThatDoesNotEndIsRefusedWithItsLine) {
  const auto maker = ctd::maker_of("INT(1, 5, n) NEWLINE\nWHILE(n > 0) SET(j = 1) END", "v.ctd", {});
  EXPECT_THAT([&] { return maker->read("3\n"); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("v.ctd:2:1: the script does not end")));
}

TEST(Ctd, JudgesTextsAsTheScriptSays) {
  for (const Script& script : kScripts) {
    const auto maker = ctd::maker_of(script.text, "a.ctd", {});
    for (const std::string& text : script.legal)
      EXPECT_FALSE(maker->read(text).refusal) << script.text << " on " << text;
    for (const std::string& text : script.illegal)
      EXPECT_TRUE(maker->read(text).refusal) << script.text << " on " << text;
  }
}

TEST(Ctd, WhatItMakesIsLegalAndReadsBackToTheSameChoices) {
  for (const Script& script : kScripts) {
    const auto maker = ctd::maker_of(script.text, "a.ctd", {});
    std::set<std::string> texts;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const choices::Made made = choices::draw(*maker, {.seed = seed, .scale = 6});
      ASSERT_FALSE(made.refusal) << script.text;
      const choices::Made read = maker->read(made.text);
      ASSERT_FALSE(read.refusal) << script.text << " on " << made.text;
      EXPECT_EQ(maker->run({.given = read.tape.choices}).text, made.text);
      texts.insert(made.text);
    }
    EXPECT_GT(texts.size(), 4) << script.text;
  }
}

TEST(Ctd, AMistakeIsLocated) {
  for (const auto& [script, message] :
       std::map<std::string, std::string>{{"NEWLINE\nINT(1)", "a.ctd:2:6: INT does not take 1"},
                                          {"REP(3) SPACE", "a.ctd:1:13: expected END"},
                                          {"REGEX(\"(a\")", "ends too soon"},
                                          {"ASSERT" + std::string(999, '('), "too deep"}}) {
    EXPECT_THAT([text = script] { ctd::maker_of(text, "a.ctd", {}); },
                ::testing::ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

}  // namespace
}  // namespace rulefuzz::test
