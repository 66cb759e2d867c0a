#include "tools/spec/statement/statement.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using enum Section;

// In lower case, with no spaces, numbers or marks.
constexpr std::array<std::pair<std::string_view, Section>, 9> kHeadings{
    {{"problem problemstatement statement description task 문제 문제설명 매개변수설명", story},
     {"input inputformat inputspecification inputdescription 입력 입력형식 입력설명", input},
     {"constraints constraint limits bounds restrictions 제한 제한사항 제한조건 제약조건", constraints},
     {"output outputformat outputspecification outputdescription 출력 출력형식", output},
     {"example examples sample samples sampletests 예제 입출력예 입출력예제 입출력예시", examples},
     {"sampleinput exampleinput inputcopy 예제입력 예제입력복사 입력예시 입력예 입력예제 sampleinputcopy",
      sample_input},
     {"sampleoutput exampleoutput outputcopy 예제출력 예제출력복사 출력예시 출력예 출력예제 sampleoutputcopy",
      sample_output},
     {"scoring grading testgroups partialscore subtask subtasks points subtaskpoints 배점 서브태스크 서브태스크점 "
      "subtask점 small점 large점",
      subtasks},
     {"note notes hint hints explanation solutions solution followup 힌트 노트 "
      "출처 입출력예설명 성능요약 분류 구분 채점결과 제출일자 알고리즘분류",
      other}}};

std::string heading_in(const Line& line) {
  constexpr std::size_t kLongestHeading = 60;
  // As in "INPUT FORMAT (file gift.in):".
  const std::string text =
      line.text.substr(0, trimmed(line.text).ends_with("):") ? line.text.find('(') : std::string::npos);
  std::string letters = line.is_code || text.size() > kLongestHeading ? "" : lower_case(text);
  std::erase_if(letters, [](char letter) { return (letter & 0x80) == 0 && std::isalpha(letter) == 0; });
  return letters;
}

std::vector<Section> sections_named(const std::string& heading) {
  // Kattis puts both into one row of a table.
  if (heading == "sampleinputsampleoutput") return {sample_input, sample_output};
  for (const auto& [names, section] : kHeadings) {
    if (!heading.empty() && is_one_of(heading, names)) return {section};
  }
  return {};
}

// The first number after one of the keys, which one of the units follows.
std::optional<double> measure_after(const std::string& text, std::initializer_list<std::string_view> keys,
                                    std::initializer_list<std::pair<std::string_view, double>> units) {
  constexpr std::size_t kReach = 160;
  for (const std::string_view key : keys) {
    const std::size_t start = text.find(key);
    const std::string near = start == std::string::npos ? "" : text.substr(start, kReach);
    for (std::size_t at = 0; (at = near.find_first_of("0123456789", at)) != std::string::npos;) {
      const std::size_t end = std::min(near.find_first_not_of("0123456789.", at), near.size());
      for (const auto& [unit, size] : units) {
        if (const auto number = number_in<double>(near.substr(at, end - at));
            number > 0 && trimmed(near.substr(end)).starts_with(unit))
          return *number * size;
      }
      at = end;
    }
  }
  return std::nullopt;
}

// The title stands above the table of limits. A menu of languages and the problem's level may come between them.
std::string labels_on(const Page& page) {
  constexpr std::ptrdiff_t kReach = 8;
  const auto table = std::ranges::find_if(page.lines, [](const Line& line) {
    return line.text.starts_with("시간 제한") && contains(line.text, "메모리 제한");
  });
  std::string labels;
  if (table == page.lines.end()) return labels;
  for (auto line = table - std::min(kReach, table - page.lines.begin()); line != table; ++line) labels += line->text;
  return labels;
}

class SectionReader {
 public:
  void read(const Line& line) {
    const std::string heading = heading_in(line);
    const std::vector<Section> named = sections_named(heading);
    if (heading == "copy" || heading == "복사") return;
    if (named.empty())
      return section_ == sample_input || section_ == sample_output ? add_to_sample(line) : add_prose(line);
    const bool is_in_a_sample = section_ == examples || section_ == sample_input || section_ == sample_output;
    section_ = named.front() == input && is_in_a_sample && has_seen_the_input_ ? sample_input
               : named.front() == output && section_ == sample_input           ? sample_output
                                                                               : named.front();
    has_seen_the_input_ = has_seen_the_input_ || section_ == input;
    expects_an_output_ = named.size() > 1;
    if (section_ == sample_input)
      statement.samples.push_back({"sample " + std::to_string(statement.samples.size() + 1) + " of the statement"});
    if (section_ == sample_output && statement.samples.empty()) section_ = other;
  }

  Statement statement;

 private:
  void add_prose(const Line& line) {
    if (section_ > output || (line.is_code && section_ != input)) return;
    for (const std::string_view text : lines_of(line.text)) {
      if (!trimmed(text).empty()) statement.paragraphs.push_back({section_, without_tex_commands(text)});
    }
  }

  // A sample is one block of code, or else the lines up to a blank one.
  void add_to_sample(const Line& line) {
    SampleText& sample = statement.samples.back();
    std::string& text = section_ == sample_input ? sample.input
                        : sample.answer          ? *sample.answer
                                                 : sample.answer.emplace();
    const bool is_blank = trimmed(line.text).empty();
    if (!is_blank || (!text.empty() && section_ == sample_input))
      text += with_final_newline(is_blank ? "\n" : line.text);
    if (line.is_code || (is_blank && !text.empty() && section_ == sample_output))
      section_ = std::exchange(expects_an_output_, false) ? sample_output
                 : section_ == sample_input               ? sample_input
                                                          : examples;
  }

  Section section_ = story;
  bool has_seen_the_input_ = false;
  bool expects_an_output_ = false;
};

}  // namespace

Statement statement_of(const Page& page) {
  SectionReader reader;
  std::string all;
  for (const Line& line : page.lines) {
    reader.read(line);
    all += lower_case(without_tex_commands(line.text)) + '\n';
  }
  Statement statement = std::move(reader.statement);
  for (SampleText& sample : statement.samples) {
    while (sample.input.ends_with("\n\n")) sample.input.pop_back();
  }
  std::erase_if(statement.samples, [](const SampleText& sample) { return sample.input.empty(); });
  statement.labels = labels_on(page);
  statement.has_lost_exponents = page.has_lost_exponents;
  statement.seconds = measure_after(all, {"time limit", "시간 제한", "제한 시간"},
                                    {{"ms", 0.001}, {"milli", 0.001}, {"s", 1}, {"초", 1}});
  const auto memory = measure_after(all, {"memory limit", "메모리 제한"},
                                    {{"mb", 1}, {"mib", 1}, {"mega", 1}, {"mebi", 1}, {"gb", 1024}, {"gib", 1024}});
  if (memory >= 1) statement.memory_mib = static_cast<std::size_t>(std::min(*memory, 65536.0));
  return statement;
}

}  // namespace rulefuzz::statement
