// Solutions that are functions.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class Functions : public Workspace {
 protected:
  void SetUp() override {
    write("samples/1.in", "Input: nums = [2,7,1], k = 2\nOutput: 9\n\nInput: nums = [4,-1], k = 1\nOutput: 4\n");
    python("brute.py", "return sum(nums[:k])");
  }
  std::string python(const std::string& name, const std::string& body) const {
    return write(name, "class Solution:\n    def total(self, nums: List[int], k: int) -> int:\n        " + body + "\n");
  }
  [[nodiscard]] report::Result checked(const std::string& file, Words more = {}) const {
    more.insert(more.begin(), {"check", "brute.py", file, "--samples", "samples", "--cases", "30"});
    return result(more);
  }
};

TEST_F(Functions, EachLanguageIsDrivenAsItsSiteWould) {
  write("a.cpp",
        "class Solution { public: int total(vector<int>& nums, int k) { cout << k; return accumulate(nums.begin(), "
        "nums.begin() + min<int>(k, nums.size()), 0); } };");
  write("a.java",
        "class Solution { public int total(int[] nums, int k) { return Arrays.stream(nums).limit(k).sum(); } }");
  write("a.js",
        "let calls = 0;\nvar total = function(nums, k) { return nums.slice(0, k).reduce((a, b) => a + b, calls++); };");
  for (const char* file : {"a.cpp", "a.java", "a.js"}) EXPECT_EQ(checked(file).verdict, Verdict::AC) << file;
}

TEST_F(Functions, ACounterexampleIsOneValueForEachParameter) {
  const report::Result wrong =
      checked(python("wrong.py", "return sum(nums[:min(k, 2)])"), {"--input", "n = 1..9\nnums[n] = -1..9\nk = 1..n"});
  EXPECT_EQ(wrong.counterexample.value().input, "[0,0,-1]\n3\n");
  EXPECT_EQ(wrong.counterexample.value().expected, "-1\n");
}

TEST_F(Functions, ATypeThatCannotBeDrivenIsNoVerdict) {
  const report::Result skipped =
      checked(write("a.java", "class Solution { public int total(Node nums, int k) { return 0; } }"));
  EXPECT_EQ(skipped.verdict, Verdict::SKIP);
  EXPECT_THAT(skipped.message, HasSubstr("Node"));
}

TEST_F(Functions, AValueThatATypeCannotHoldAccusesNobody) {
  write("a.java", "class Solution { public int total(int[] nums, int k) { return nums[0]; } }");
  const Finished ran =
      rulefuzz({"check", "brute.py", "a.java", "--input", "nums[1] = 10^10..10^11\nk = 1", "--cases", "5"});
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.out + ran.err, HasSubstr("nums"));
}

TEST_F(Functions, AClassOfSeveralMethodsShrinksAsAStream) {
  const std::string box =
      "class Box:\n    def __init__(self):\n        self.items = []\n    def put(self, x: int) -> None:\n        "
      "self.items.append(x)\n    def count(self) -> int:\n        return len(";
  write("stream/1.in", "[\"Box\",\"put\",\"put\",\"count\"]\n[[],[1],[2],[]]\n");
  const report::Result wrong = result({"check", write("box.py", box + "self.items)\n"),
                                       write("set.py", box + "set(self.items))\n"), "--samples", "stream"});
  EXPECT_THAT(wrong.counterexample.value().input.value(), HasSubstr(R"(["Box","put","put","count"])"));
  EXPECT_EQ(wrong.counterexample.value().expected, "[null,null,null,2]\n");
}

}  // namespace
}  // namespace rulefuzz::test
