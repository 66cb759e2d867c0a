// Reads a class list, as course sites and spreadsheets save it.
#include <csv.h>
#include <array>
#include <map>

#include "tools/report/students.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

using Row = std::vector<std::string>;

// A spreadsheet's locale chooses the separator.
std::vector<Row> rows_of_csv(const std::string& text) {
  std::vector<Row> rows(1);
  const auto end_cell = [](void* cell, std::size_t size, void* all) {
    static_cast<std::vector<Row>*>(all)->back().emplace_back(trimmed({static_cast<const char*>(cell), size}));
  };
  const auto end_row = [](int /*letter*/, void* all) { static_cast<std::vector<Row>*>(all)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, std::ranges::max(std::array{',', ';', '\t'}, {},
                                          [&](char mark) { return std::ranges::count(text, mark); }));
  csv_parse(&parser, text.data(), text.size(), end_cell, end_row, &rows);
  csv_fini(&parser, end_cell, end_row, &rows);
  csv_free(&parser);
  std::erase_if(rows, [](const Row& row) { return joined(row, "").empty(); });
  return rows;
}

enum class Heading { other, name, first_name, last_name, id };

Heading heading_of(const std::string& cell) {
  const std::string text = replaced(replaced(lower_case(cell), " ", ""), "_", "");
  if (is_one_of(text, "firstname givenname first")) return Heading::first_name;
  if (is_one_of(text, "lastname surname familyname last")) return Heading::last_name;
  if (is_one_of(text, "name names fullname student studentname 이름 성명")) return Heading::name;
  const bool is_an_id = is_one_of(
      text,
      "id ids idnumber identifier studentid studentnumber userid sisuserid sisloginid login username 학번 아이디");
  return is_an_id ? Heading::id : Heading::other;
}

Enrolled enrolled_in(const Row& row, const std::vector<Heading>& headings) {
  std::map<Heading, std::string> cells;
  Enrolled one;
  for (std::size_t place = 0; place < std::min(row.size(), headings.size()); ++place) {
    if (!row[place].empty()) cells.emplace(headings[place], row[place]);
    if (headings[place] == Heading::id) one.other_names.push_back(row[place]);
  }
  const std::string both = std::string(trimmed(cells[Heading::first_name] + " " + cells[Heading::last_name]));
  one.name = !cells[Heading::name].empty() ? cells[Heading::name] : !both.empty() ? both : cells[Heading::id];
  const std::size_t cut = contains(one.name, ",") ? one.name.find(',') : one.name.rfind(' ');
  if (cut != std::string::npos) one.other_names.push_back(one.name.substr(cut + 1) + one.name.substr(0, cut));
  return one;
}

}  // namespace

std::vector<Enrolled> roster_in(const std::string& text, const std::string& file) {
  const std::vector<Row> rows = rows_of_csv(with_plain_spaces(text));
  const auto has_a_heading = [](const Row& row) {
    return std::ranges::any_of(row, [](const std::string& cell) { return heading_of(cell) != Heading::other; });
  };
  // A title may stand above the headings. A list with none has names, and perhaps ids.
  auto row = std::ranges::find_if(rows, has_a_heading);
  std::vector<Heading> headings;
  if (row != rows.end()) {
    std::ranges::transform(*row++, std::back_inserter(headings), heading_of);
  } else if (!rows.empty() && rows.front().size() > 2) {
    throw InputError(file + " has no column called Name or ID");
  } else {
    headings = {Heading::name, Heading::id};
    row = rows.begin();
  }
  std::vector<Enrolled> roster;
  for (; row != rows.end(); ++row) {
    // Canvas's gradebook has that row below its headings.
    if (Enrolled one = enrolled_in(*row, headings); !one.name.empty() && one.name != "Points Possible")
      roster.push_back(std::move(one));
  }
  if (roster.empty()) throw InputError(file + " lists no student");
  return roster;
}

}  // namespace rulefuzz::report
