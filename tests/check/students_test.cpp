// Marks by student.
#include "tools/report/students.hpp"

#include "tests/common/browser.hpp"
#include "tests/common/harness.hpp"
#include "tools/judge/languages.hpp"
#include "tools/report/bugs.hpp"

namespace rulefuzz::test {
namespace {

class Students : public Workspace {
 protected:
  void SetUp() override {
    printing("right.py", "n // 2");
    printing("up.py", "(n + 1) // 2");
    write("problem.toml",
          "reference = 'right.py'\ninput = 'n = 0..200'\nwrong = ['up.py']\nhints = {'up.py' = 'Round <down>.'}\n");
  }
  void printing(const std::string& name, const std::string& answer, const std::string& more = "") const {
    write(name, "n = int(input())\nprint(" + answer + ")\n" + more);
  }
  [[nodiscard]] report::Report graded(Words more = {}) const {
    more.insert(more.begin(), {"check", "problem.toml", "class", "--cases", "40"});
    return report(more);
  }
};

TEST(Senders, CourseSitesAdditionsAreTakenOff) {
  EXPECT_EQ(report::sender_of("zip/Ada B_77_assignsubmission_file_/a.py", "").name, "Ada B");
  EXPECT_EQ(report::sender_of("zip/bada_LATE_77_123456_hw.py", "").name, "bada");
  EXPECT_EQ(report::sender_of("class/ada/src/a.py", "class/ada").name, "ada");
  EXPECT_EQ(report::sender_of("class/hw_1_2_final.py", "").name, "hw_1_2_final");
}

TEST_F(Students, EachHasOneRowWhateverTheyHandedIn) {
  printing("class/ada/old.py", "0");
  printing("class/ada/new.py", "n // 2", "input('Press Enter')\n");
  write("class/ada/test_new.py", "import unittest\nimport new\n");
  write("class/ben/hw.ipynb", R"json({"cells": [{"cell_type": "code", "source": ["%time\n", "n = int(input())"]},
    {"cell_type": "markdown", "source": "# Half"}, {"cell_type": "code", "source": "print(n // 2)"}]})json");
  printing("class/eve/hw.py", "n // 2");
  write("roster.csv", "\xEF\xBB\xBFMarks, term 1\r\nName;ID\r\nAda;1\r\nBen;2\r\n=Cy;3\r\n");
  static_cast<void>(graded({"--roster", "roster.csv", "--grades", "marks.csv"}));
  const std::string marks = read("marks.csv");
  EXPECT_THAT(marks,
              HasSubstr(R"("Ada","class/ada/new.py","AC","","the best of several programs; the others: old.py")"));
  EXPECT_THAT(marks, HasSubstr(R"("Ben","class/ben/hw.ipynb","AC")"));
  EXPECT_THAT(marks, HasSubstr(R"("eve","class/eve/hw.py","AC","","matches nobody on the roster")"));
  EXPECT_THAT(marks, HasSubstr(R"("'=Cy","","SKIP","","nothing was handed in")"));

  const report::Report picked = graded({"--main", "old.*"});
  EXPECT_EQ(picked.results.at(0).verdict, Verdict::WA);
  EXPECT_THAT(picked.results.at(1).message, HasSubstr("no file of this hand-in matches"));
}

TEST_F(Students, OneMistakeIsOneBugAndItsPageHasTheHint) {
  printing("class/ada.py", "-(-n // 2)");
  printing("class/ben.py", "n // 2 + 1");
  printing("class/cy.py", "(n + 2) >> 1");
  printing("class/di.py", "n + 1");
  const report::Report all = graded({"--feedback", "pages"});
  const std::vector<report::Bug> bugs = report::bugs_of(all);
  ASSERT_EQ(bugs.size(), 3);
  EXPECT_THAT(bugs[0].names, ElementsAre("ben", "cy"));
  EXPECT_THAT(read("pages/ada.html"), HasSubstr("Hint: Round &lt;down&gt;."));
  EXPECT_THAT(read("pages/ben.html"),
              ::testing::AllOf(Not(HasSubstr("Round")), Not(HasSubstr("<script")), Not(HasSubstr("--locate"))));
}

// Chromium's own window cannot be so narrow. The feedback's frame has scripts off, as a learning platform's has.
TEST_F(Students, PagesFitAPhoneInChromium) {
  if (!judge::find_tool("chromium")) GTEST_SKIP() << "Chromium is not installed";
  const std::string name = "ada" + std::string(40, 'a');
  printing("class/" + name + ".py", "-(-n // 2)");
  printing("class/ben.py", "'wide ' * 200");
  static_cast<void>(graded({"--feedback", "pages", "--html", "class.html"}));
  write("phone.html", "<iframe width=360 sandbox=allow-same-origin src=pages/" + name + R"(.html></iframe>
    <iframe width=360 sandbox=allow-same-origin src=pages/ben.html></iframe>
    <iframe width=360 src=class.html></iframe>
    <script>onload = () => {
      document.body.textContent = [...document.querySelectorAll('iframe')].map(({contentDocument: page}) => {
        const root = page.documentElement;
        const shows = ['Round', 'wide wide'].filter((words) => page.body.innerText.includes(words));
        return `${root.scrollWidth <= root.clientWidth ? 'fits' : 'spills'} with ${shows}`;
      }).join('; ');
    };</script>)");
  EXPECT_THAT(run(browser_on(path("phone.html"))).out,
              HasSubstr("fits with Round; fits with wide wide; fits with Round"));
}

TEST_F(Students, JavaMayWaitForEnterToo) {
  write("Main.java", R"(public class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(Integer.parseInt(in.nextLine()) / 2);
    in.nextLine();
  } })");
  const report::Result waiting = result({"check", "problem.toml", "Main.java", "--cases", "5"});
  EXPECT_EQ(waiting.verdict, Verdict::AC);
  EXPECT_THAT(waiting.warnings, ElementsAre(HasSubstr("waits for Enter on line 4")));
  EXPECT_EQ(result({"check", "problem.toml", "Main.java", "--cases", "5", "--strict"}).verdict, Verdict::RE);
}

}  // namespace
}  // namespace rulefuzz::test
