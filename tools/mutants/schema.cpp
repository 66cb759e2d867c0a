#include "tools/mutants/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/judge/traces.hpp"
#include "tools/mutants/embedded.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::mutants {
namespace {

using enum Region::Form;

constexpr std::size_t kNoRegion = 1 << 20;
constexpr std::size_t kFewestWorthSplitting = 24;
constexpr int kMostTries = 40;  // Interpreters name one error at a time.

std::string_view inside_file(std::string_view name) {
  return name.empty() ? name : embedded("tools/mutants/inside/" + std::string(name));
}

// Puts each edit, and each region as it was, on lines of its own, so that a compiler's error tells which is at fault.
class Writer {
 public:
  Writer(const Schema::Parts& parts, const std::vector<Edit>& edits, const std::vector<std::size_t>& regions)
      : code_(parts.code),
        runtime_(parts.bench.adapter.schemata.value()),
        edits_(edits),
        is_python_(code_.syntax.has_indented_blocks) {
    std::map<std::size_t, std::vector<std::size_t>> by_region;
    for (std::size_t edit = 0; edit < edits.size(); ++edit) by_region[regions[edit]].push_back(edit);
    copy_to(start_of_code());
    write(runtime_.declarations);
    write(inside_file(runtime_.file_before));
    for (std::size_t index = 0; index < parts.outline.regions.size(); ++index) {
      const Region& region = parts.outline.regions[index];
      if (parts.misread.contains(index) || region.start(code_) < copied_) continue;
      copy_to(region.start(code_));
      write_region(region, index, by_region[index]);
      copied_ = code_.end(region.last);
    }
    copy_to(code_.source.size());
  }

  std::string text;
  std::map<std::size_t, std::size_t> edit_at_line;
  std::map<std::size_t, std::size_t> region_at_line;

 private:
  [[nodiscard]] std::size_t start_of_code() const {
    std::size_t at = 0;
    while (code_.is_directive(at)) ++at;
    for (std::size_t future = 0; future < code_.size(); ++future) {
      while (code_.is(future, "__future__") && code_.line(at) != 0 && code_.line(at) <= code_.line(future)) ++at;
    }
    return at < code_.size() ? code_.start(at) : 0;
  }

  void write(std::string_view more) {
    text += more;
    line_ += static_cast<std::size_t>(std::ranges::count(more, '\n'));
  }
  void copy_to(std::size_t end) {
    write(std::string_view(code_.source).substr(copied_, end - copied_));
    copied_ = end;
  }

  // One arm of a chain of tests. The last has no test.
  void write_arm(const Region& region, const std::string& test, const std::string& body, bool is_first) {
    const bool is_value = region.form == value || region.form == condition;
    const std::string indent = region.indent + (region.is_lone ? " " : "");
    if (is_python_ && is_value)
      return write(test.empty() ? fmt::format("({})\n", body) : fmt::format("({}) if {} else\n", body, test));
    if (is_value) return write(test.empty() ? fmt::format("({})\n", body) : fmt::format("{} ? ({}) :\n", test, body));
    if (!is_python_)
      return write(test.empty() ? fmt::format("{{{}}}\n", body) : fmt::format("if ({}) {{{}}} else\n", test, body));
    write(test.empty() ? fmt::format("{}else: {}", indent, body)
                       : fmt::format("{}{} {}: {}\n", is_first && !region.is_lone ? "" : indent,
                                     is_first ? "if" : "elif", test, body));
  }

  void write_region(const Region& region, std::size_t index, const std::vector<std::size_t>& own_edits) {
    const bool is_value = region.form == value || region.form == condition;
    const std::size_t start = region.start(code_);
    const std::string own = code_.source.substr(start, code_.end(region.last) - start);
    const auto arm = [&](std::map<std::size_t, std::size_t>& owners, std::size_t owner, const std::string& test,
                         const std::string& body, bool is_first) {
      const std::size_t first_line = line_;
      write_arm(region, test, body, is_first);
      for (std::size_t line = first_line; line < std::max(line_, first_line + 1); ++line) owners[line] = owner;
    };
    write(is_value ? "(\n" : !is_python_ ? "{\n" : region.is_lone ? "\n" : "");
    arm(region_at_line, index, fmt::format("{}{}at({})", is_python_ ? "not " : "!", runtime_.prefix, index), own, true);
    for (const std::size_t edit : own_edits) {
      const std::string body =
          std::string(own).replace(edits_[edit].offset - start, edits_[edit].length, edits_[edit].text);
      arm(edit_at_line, edit, fmt::format("{}variant == {}", runtime_.prefix, edit), body, false);
    }
    arm(region_at_line, index, "", own, false);
    write(is_value ? ")" : is_python_ ? "" : "}");
  }

  const Code& code_;
  const judge::SchemaRuntime& runtime_;
  const std::vector<Edit>& edits_;
  bool is_python_;
  std::size_t copied_ = 0;
  std::size_t line_ = 1;
};

void add_runtime(judge::Recipe& recipe) {
  judge::Language& language = recipe.language;
  const judge::SchemaRuntime& runtime = language.adapter().schemata.value();
  language.environment.emplace_back("RULEFUZZ_VARIANTS=1");
  judge::append(language.compile, runtime.flags);
  recipe.files[language.source].append("\n").append(inside_file(runtime.file_after));
}

}  // namespace

std::optional<std::size_t> region_of(const Edit& edit, const Code& code, const Outline& outline) {
  const auto is_before = [&](const Region& region) { return code.end(region.last) < edit.offset + edit.length; };
  auto region = std::ranges::partition_point(outline.regions, is_before);
  if (region == outline.regions.end() || region->start(code) > edit.offset) return std::nullopt;
  return region - outline.regions.begin();
}

std::optional<Schema::Refused> Schema::build(const Parts& parts) {
  regions_.clear();
  for (const Edit& edit : edits) regions_.push_back(region_of(edit, parts.code, parts.outline).value());
  const Writer writer(parts, edits, regions_);
  program_ = parts.bench.build(writer.text, parts.seconds, add_runtime);
  stays_warm_ = parts.stays_warm;
  if (!program_->compile_error()) return std::nullopt;
  Refused refused;
  for (const std::size_t line :
       judge::lines_named_in(program_->built().whole_compile_error(), program_->language().source)) {
    if (writer.edit_at_line.contains(line)) refused.edits.insert(writer.edit_at_line.at(line));
    if (writer.region_at_line.contains(line)) refused.regions.insert(writer.region_at_line.at(line));
  }
  log::debug("a schema of {} edits is refused for {} of them: {}", edits.size(), refused.edits.size(),
             program_->compile_error()->substr(0, 200));
  return refused;
}

std::optional<Schema> Schema::plain(Parts& parts) {
  Schema schema;
  for (int tries = 0; tries < kMostTries; ++tries) {
    const std::optional<Refused> refused = schema.build(parts);
    if (!refused) return schema;
    if (refused->regions.empty()) break;
    parts.misread.insert(refused->regions.begin(), refused->regions.end());
  }
  return std::nullopt;
}

std::vector<Schema> Schema::of(const Parts& parts, std::vector<Edit> edits,
                               const std::function<bool()>& is_out_of_time) {
  Schema schema;
  schema.edits = std::move(edits);
  for (int tries = 0; tries < kMostTries && !schema.edits.empty() && !is_out_of_time(); ++tries) {
    const std::optional<Refused> refused = schema.build(parts);
    if (!refused) return {schema};
    if (refused->edits.empty()) break;
    for (auto edit = refused->edits.rbegin(); edit != refused->edits.rend(); ++edit)
      schema.edits.erase(schema.edits.begin() + static_cast<std::ptrdiff_t>(*edit));
  }
  // The error shows elsewhere than at the edit that caused it.
  if (schema.edits.size() < kFewestWorthSplitting || is_out_of_time()) return {};
  const auto middle = schema.edits.begin() + std::ssize(schema.edits) / 2;
  std::vector<Schema> halves = of(parts, {schema.edits.begin(), middle}, is_out_of_time);
  std::ranges::move(of(parts, {middle, schema.edits.end()}, is_out_of_time), std::back_inserter(halves));
  return halves;
}

std::optional<std::string> Schema::output(std::size_t edit, std::string_view input, std::uint64_t fuel) const {
  const std::string setting = fmt::format("{} {} {}", edit < regions_.size() ? regions_[edit] : kNoRegion, edit, fuel);
  const judge::Request request{.input = input, .extra_files = {setting}};
  return (stays_warm_ ? program_->run_warm(request) : program_->run_quickly(request)).take_output();
}

std::map<std::size_t, std::uint64_t> Schema::trace(std::string_view input, std::uint64_t fuel) const {
  const std::string setting = fmt::format("-1 0 {}", fuel);
  const std::string output = program_->run_quickly({.input = input, .extra_files = {setting}}).output;
  std::map<std::size_t, std::uint64_t> counts;
  for (std::size_t mark = 0; (mark = output.find('\2', mark)) != std::string::npos;) {
    const std::string_view rest = std::string_view(output).substr(++mark, 8);
    if (const auto region = number_in<std::size_t>(rest.substr(0, rest.find('\3'))))
      counts[*region] = std::max<std::uint64_t>(1, 2 * counts[*region]);
  }
  return counts;
}

}  // namespace rulefuzz::mutants
