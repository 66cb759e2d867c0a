// The JSON form of each part of a report.
#pragma once

#include <cmath>
#include <sstream>

#include "tools/report/report.hpp"
#include "tools/support/json.hpp"

namespace rulefuzz {

template <class Enum, Enum kLast>
struct JsonByName {
  static Json write(Enum value) { return name_of(value); }
  static Enum read(const Json& json) {
    for (int value = 0; value <= static_cast<int>(kLast); ++value) {
      if (name_of(static_cast<Enum>(value)) == json.get<std::string>()) return static_cast<Enum>(value);
    }
    throw std::invalid_argument("unknown value " + json.get<std::string>());
  }
};
template <>
struct JsonMap<Verdict> : JsonByName<Verdict, Verdict::SKIP> {};
template <>
struct JsonMap<Minimality> : JsonByName<Minimality, Minimality::budget> {};

template <>
struct JsonMap<Ending> : JsonByName<Ending, Ending::interrupt> {};
template <>
struct JsonMap<Doubt> : JsonByName<Doubt, Doubt::confirming_cut_short> {};

/// Seconds, to the microsecond.
template <>
struct JsonMap<double> {
  static Json write(double seconds) { return std::round(seconds * 1e6) / 1e6; }
  static double read(const Json& json) { return json.get<double>(); }
};

/// A row of a grid is one string: a line for each number would make reports ten times as long.
template <>
struct JsonMap<std::vector<std::int64_t>> {
  static Json write(const std::vector<std::int64_t>& row) {
    std::string text;
    for (const std::int64_t cell : row) text += (text.empty() ? "" : " ") + std::to_string(cell);
    return text;
  }
  static std::vector<std::int64_t> read(const Json& json) {
    std::istringstream numbers(json.get<std::string>());
    return {std::istream_iterator<std::int64_t>(numbers), {}};
  }
};

/// It keeps its format, so that `combine` can translate it.
template <>
struct JsonMap<Note> {
  template <class Io>
  static void fields(Io& io, Note& note) {
    if constexpr (!Io::kReads) io("text", io.translate(note.format, note.arguments));
    io.needed("format", note.format);
    io("arguments", note.arguments);
  }
};

template <>
struct JsonMap<Usage> {
  static void fields(auto& io, Usage& usage) {
    io("cpu_seconds", usage.cpu_seconds);
    io("wall_seconds", usage.wall_seconds);
    io("peak_kib", usage.peak_kib);
  }
};

template <>
struct JsonMap<Frame> {
  static void fields(auto& io, Frame& frame) {
    io.needed("label", frame.label);
    io("grid", frame.grid);
    io("marks", frame.marks);
    io("faces", frame.faces);
    io("remark", frame.remark);
    io.when(!frame.legend.empty(), "legend", frame.legend);
    io.when(!frame.yours.empty(), "yours", frame.yours);
    if (!frame.faces.empty() && frame.faces.size() != 6) throw std::invalid_argument("a cube has six faces");
  }
};

template <>
struct JsonMap<report::TestResult> {
  static void fields(auto& io, report::TestResult& test) {
    io.needed("name", test.name);
    io.needed("verdict", test.verdict);
    io("usage", test.usage);
  }
};

template <>
struct JsonMap<report::StoredTests> {
  static void fields(auto& io, report::StoredTests& tests) {
    io("count", tests.count);
    io("failed", tests.failed);
  }
};

template <>
struct JsonMap<report::Basis> {
  template <class Io>
  static void fields(Io& io, report::Basis& basis) {
    io("compared", basis.compared);
    io("against", basis.against);
    io("undecided", basis.undecided);
    io.when(basis.ended_by.has_value(), "ended_by", basis.ended_by);
    io.when(basis.only_samples, "only_samples", basis.only_samples);
    if constexpr (!Io::kReads) io("thin", basis.is_thin());
  }
};

template <>
struct JsonMap<report::LegalCase> {
  static void fields(auto& io, report::LegalCase& legal) {
    io("input", legal.input);
    io("expected", legal.expected);
  }
};

template <>
struct JsonMap<report::Grid> {
  static void fields(auto& io, report::Grid& grid) {
    io("name", grid.name);
    io("rows", grid.rows);
  }
};

template <>
struct JsonMap<report::SuspectLine> {
  template <class Io>
  static void fields(Io& io, report::SuspectLine& suspect) {
    io.needed("line", suspect.line);
    io("source", suspect.source);
    if constexpr (!Io::kReads) io("reason", io.translate(suspect.reason.format, suspect.reason.arguments));
    io("fix", suspect.fix);
    io.needed("reason_format", suspect.reason.format);
    io("reason_arguments", suspect.reason.arguments);
    io("before", suspect.before);
    io("after", suspect.after);
  }
};

template <>
struct JsonMap<report::Turn> {
  static void fields(auto& io, report::Turn& turn) {
    io("from", turn.from);
    io("text", turn.text);
  }
};

template <>
struct JsonMap<report::Counterexample> {
  template <class Io>
  static void fields(Io& io, report::Counterexample& example) {
    io("input", example.input);
    std::optional<std::string> expected =
        !Io::kReads && example.has_expected ? std::optional(example.expected) : std::nullopt;
    io("expected", expected);
    if constexpr (Io::kReads)
      std::tie(example.expected, example.has_expected) = std::pair(expected.value_or(""), expected.has_value());
    io("actual", example.actual);
    io.needed("minimality", example.minimality);
    io("runs", example.runs);
    io("confirmed_by", example.confirmed_by);
    bool is_guessed = example.doubt == Doubt::guessed_input;
    io.when(is_guessed, "guessed", is_guessed);
    if (Io::kReads && is_guessed) example.doubt = Doubt::guessed_input;
    io.when(example.doubt != Doubt::none, "unsure", example.doubt);
    io.when(!example.assumes.empty(), "assumes", example.assumes);
    io.when(example.transcript.has_value(), "transcript", example.transcript);
    io.when(!example.has_reference, "has_reference", example.has_reference);
    io.when(example.legal.has_value(), "legal", example.legal);
    io("other_actual", example.other_actual);
    io("folder", example.folder);
    io.when(example.rule_case.has_value(), "rule_case", example.rule_case);
    io.when(example.rule_case.has_value(), "rule_expected", example.rule_expected);
    io.when(example.rule_case.has_value(), "rule_actual", example.rule_actual);
    io("play", example.play);
    io.when(!example.grids.empty(), "grids", example.grids);
    io.when(example.origin.has_value(), "origin", example.origin);
  }
};

template <>
struct JsonMap<report::GroupResult> {
  static void fields(auto& io, report::GroupResult& group) {
    io.needed("name", group.name);
    io.needed("verdict", group.verdict);
    io("points", group.points);
    io("full_points", group.full_points);
    io.when(group.stored_points.has_value(), "stored_points", group.stored_points);
    io("message", group.message);
    io("counterexample", group.counterexample);
  }
};

template <>
struct JsonMap<report::Result> {
  template <class Io>
  static void fields(Io& io, report::Result& result) {
    io.needed("subject", result.subject);
    io.needed("verdict", result.verdict);
    io.needed("cases", result.cases);
    std::optional<std::string> name;
    std::optional<std::string> description;
    if constexpr (!Io::kReads) {
      if (result.diagnosis)
        std::tie(name, description) =
            std::pair(result.diagnosis->name, io.translate(result.diagnosis->description, {}));
    }
    io("diagnosis", name);
    io("description", description);
    if (Io::kReads && name) result.diagnosis = {*name, description.value_or("")};
    io("observations", result.observations);
    io("language", result.language);
    io("message", result.message);
    io("warnings", result.warnings);
    io("usage", result.usage);
    io.when(result.slowest_values.has_value(), "slowest_values", result.slowest_values);
    io.when(result.verdict == Verdict::SKIP, "our_failure", result.is_our_failure);
    io.when(!result.tests.empty(), "tests", result.tests);
    io.when(result.counts_lines, "counts_lines", result.counts_lines);
    io.when(result.basis.has_value(), "basis", result.basis);
    io.when(result.largest_compared.has_value(), "largest_compared", result.largest_compared);
    io.when(result.largest_run.has_value(), "largest_run", result.largest_run);
    io.when(result.stored_tests.has_value(), "stored_tests", result.stored_tests);
    io.when(result.label.has_value(), "label", result.label);
    io.when(result.label.has_value(), "as_labelled", result.as_labelled);
    io.when(result.test_count > 0, "test_count", result.test_count);
    io.when(!result.student.empty(), "student", result.student);
    io.when(result.suspects.has_value(), "suspects", result.suspects);
    io.when(!result.hand_in.empty(), "hand_in", result.hand_in);
    io.when(!result.mistake.empty(), "mistake", result.mistake);
    io.when(result.score.has_value(), "score", result.score);
    io.when(result.stored_score.has_value(), "stored_score", result.stored_score);
    io.when(!result.groups.empty(), "groups", result.groups);
    io("counterexample", result.counterexample);
  }
};

template <>
struct JsonMap<report::Dispute::Side> {
  static void fields(auto& io, report::Dispute::Side& side) {
    io("output", side.output);
    io("subjects", side.subjects);
  }
};

template <>
struct JsonMap<report::Dispute> {
  static void fields(auto& io, report::Dispute& dispute) {
    io("input", dispute.input);
    io("sides", dispute.sides);
  }
};

template <>
struct JsonMap<report::JudgeFault> {
  static void fields(auto& io, report::JudgeFault& fault) {
    io("program", fault.program);
    io("kind", fault.kind);
    io("text", fault.text);
    io.when(fault.input.has_value(), "input", fault.input);
    io("message", fault.message);
  }
};

template <>
struct JsonMap<report::Enrolled> {
  static void fields(auto& io, report::Enrolled& one) {
    io("name", one.name);
    io("other_names", one.other_names);
  }
};

template <>
struct JsonMap<report::Shard> {
  static void fields(auto& io, report::Shard& shard) {
    io("number", shard.number);
    io("count", shard.count);
    std::string splits = shard.splits_cases ? "cases" : "subjects";
    io("splits", splits);
    if (splits == "cases" && !shard.splits_cases) shard.splits_cases = true;
    if (shard.number < 1 || shard.number > shard.count) throw std::invalid_argument("its shard number is out of range");
  }
};

template <>
struct JsonMap<report::Report> {
  template <class Io>
  static void fields(Io& io, report::Report& report) {
    io("command", report.command);
    io.needed("problem", report.problem);
    io.needed("seed", report.seed);
    io("run", report.run);
    io("shard", report.shard);
    io("interrupted", report.interrupted);
    io("passed_over", report.passed_over);
    io("remarks", report.remarks);
    io.when(!report.illegal_tests.empty(), "illegal_tests", report.illegal_tests);
    io.when(!report.judge_faults.empty(), "judge_faults", report.judge_faults);
    io.when(report.roster.has_value(), "roster", report.roster);
    io.when(!report.disputed.empty(), "disputed", report.disputed);
    if constexpr (Io::kReads) io.needed("results", report.results);  // They are written one at a time.
  }
};

}  // namespace rulefuzz
