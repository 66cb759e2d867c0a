// A user's problem, from problem.toml.
#include <bit>

#include "rulefuzz/described/builder.hpp"
#include "rulefuzz/described/domain.hpp"
#include "rulefuzz/described/reader.hpp"
#include "rulefuzz/described/sites.hpp"
#include "rulefuzz/problems/catalog.hpp"
#include "rulefuzz/problems/outside_pieces.hpp"
#include "rulefuzz/support/digest.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/settings.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {
namespace {

using described::Block;
using described::Item;
using DescriptionPointer = std::shared_ptr<const described::Description>;

constexpr std::size_t kMaxManifestBytes = kMiB;
constexpr judge::Limits kHelperLimits{10, 1024, 64};

// A mistake in the description may show only when some input is made or read.
template <class Function>
auto blaming(const std::string& file, Function function) {
  return [file, function = std::move(function)](auto&&... arguments) {
    try {
      return function(std::forward<decltype(arguments)>(arguments)...);
    } catch (const described::DescriptionError& error) {
      throw InputError(located(file, error.position, error.what()));
    }
  };
}

void add_bounds(const DescriptionPointer& description, const std::vector<Item>& items, std::vector<Trait>& bounds) {
  for (const Item& item : items) {
    add_bounds(description, item.body, bounds);
    if (item.kind != Item::Kind::numbers || !item.range || item.permutation) continue;
    for (const bool is_high : {false, true}) {
      bounds.push_back(
          {item.name + (is_high ? " at its highest" : " at its lowest"), [=, id = item.id](const Input& input) {
             bool reached = false;
             described::visit_values(
                 description->items, input.as<Block>(), [&](const Item& visited, const described::Value& value) {
                   reached = reached || (visited.id == id &&
                                         std::ranges::count(value.cells, is_high ? value.high : value.low) > 0);
                 });
             return reached;
           }});
    }
  }
}

// The inputs that parse, and leave text after them, are whole.
std::size_t whole_inputs(const described::Description& description, std::string_view text, std::size_t most) {
  TextReader reader(text);
  std::size_t whole = 0;
  try {
    for (; most > 0; --most) {
      described::read_input(description, reader);
      if (reader.offset() == text.size() || reader.offset() == whole) break;
      whole = reader.offset();
    }
  } catch (const ParseError&) {
    return whole;
  }
  return whole;
}

void use_description(const Settings& settings, const std::string& file, Problem& problem) {
  problem.package.description = with_plain_spaces(*settings.text("input"));
  const DescriptionPointer description = blaming(file, [&] {
    return std::make_shared<const described::Description>(
        described::parse_description(problem.package.description, settings.content_start("input")));
  })();
  Domain<Input>& domain = problem.domain = hide_type(described::domain_for(description));
  domain.generator.draw = blaming(file, domain.generator.draw);
  domain.draw_smaller = blaming(file, domain.draw_smaller);
  domain.is_legal = blaming(file, domain.is_legal);
  problem.read = blaming(
      file, [description](TextReader& reader) { return Input::of(described::read_input(*description, reader)); });
  problem.random = blaming(file, [description](const RandomShape& shape, Rng& rng) {
    using described::Flavour;
    described::Plan plan{shape.max_size == 0 ? 100 : shape.max_size};
    plan.least = shape.min_size;
    if (shape.max_size != 0) plan.most = shape.max_size;
    if (shape.mix != "swarm")
      plan.flavour = shape.mix == "uniform" ? Flavour::uniform
                     : shape.mix == "few"   ? Flavour::few_values
                                            : Flavour::mostly_one;
    return Input::of(described::build_input(*description, plan, rng.next()));
  });
  problem.bulk = {
      [description](std::string_view text, std::size_t most) { return whole_inputs(*description, text, most); },
      nullptr, 8};
  problem.largest_size = described::kMaxCells;
  add_bounds(description, description->items, problem.bounds);
  // These show most mistakes at once, and are all small.
  for (const std::uint64_t index : {0, 8, 20}) domain.generator.draw(1, index);
}

class Manifest {
 public:
  Manifest(const fs::path& file, judge::JudgeOptions options)
      : text(decode_text(read_file(file, kMaxManifestBytes))),
        settings(text, file),
        folder_(file.parent_path()),
        options_(std::move(options)) {
    settings.require_version(1);
    settings.allow_only({"version", "name", "reference", "time_limit", "memory_limit", "reference_time_limit", "input",
                         "generator", "generator_arguments", "validator", "checker", "tolerance", "samples", "wrong",
                         "accepted", "statement"});
    // Flags about submissions do not apply to the problem's own programs.
    options_.language.clear();
    options_.build = {};
  }

  [[nodiscard]] std::vector<fs::path> paths(const std::string& key) const {
    std::vector<fs::path> found;
    for (const std::string& name : settings.texts(key).value_or(std::vector<std::string>{})) {
      if (name.empty()) settings.reject(key, "names no file");
      found.push_back(folder_ / replaced(name, "\\", "/"));
      if (!fs::exists(found.back())) settings.reject(key, "names " + found.back().string() + ", which does not exist");
    }
    return found;
  }

  [[nodiscard]] fs::path path(const std::string& key) const {
    return settings.text(key) ? paths(key).front() : fs::path();
  }

  [[nodiscard]] std::shared_ptr<Helper> helper(const std::string& key,
                                               const judge::Limits& limits = kHelperLimits) const {
    return path(key).empty() ? nullptr : std::make_shared<Helper>(path(key), key, options_for(key), limits);
  }

  // A file's name, or the text itself.
  [[nodiscard]] std::string statement() const {
    const std::string given = settings.text("statement").value_or("");
    const bool is_name = !contains(given, "\n") && given.size() < 200 &&
                         (given.ends_with(".md") || given.ends_with(".tex") || given.ends_with(".txt"));
    return is_name ? decode_text(read_file(path("statement"), kMaxManifestBytes)) : given;
  }

  const std::string text;
  const Settings settings;

 private:
  [[nodiscard]] judge::JudgeOptions options_for(const std::string& key) const {
    judge::JudgeOptions options = options_;
    if (key != "reference") options.build.leniency = judge::Leniency::helper;
    return options;
  }

  fs::path folder_;
  judge::JudgeOptions options_;
};

void use_reference(const Manifest& manifest, Problem& problem) {
  judge::Limits limits{manifest.settings.number("reference_time_limit", 0.01, 3600).value_or(problem.limits.seconds),
                       std::max<std::size_t>(problem.limits.memory_mib, 1024)};
  limits.takes_time_bonus = false;
  const auto reference = manifest.helper("reference", limits);
  if (!reference) manifest.settings.reject("reference", "is needed: a right solution, such as \"brute.py\"");
  const auto oracle = std::make_shared<ProgramOracle>(reference, problem.domain, limits.seconds);
  problem.oracle = solver_from_outcomes([oracle](const Input& input) { return oracle->answer(input); });
  problem.reference = solver_from_outcomes([oracle](const Input& input) { return oracle->answer_cold(input); });
  problem.reference_cost = [](const Input&) { return 50; };
  problem.remarks = [oracle] { return oracle->remarks(); };
}

// The samples come first in every stream. Their answers must be the reference's, or one of the two is wrong.
void use_samples(const fs::path& folder, Problem& problem) {
  struct Sample {
    fs::path file;
    Input input;
    std::string answer;
  };
  std::vector<Sample> samples;
  for (const fs::path& file : files_below(folder, is_clutter)) {
    if (lower_extension(file) != ".in") continue;
    const Input input = parse_input(problem, read_file(file), file);
    for (const char* extension : {".out", ".ans"}) {
      const fs::path answer = fs::path(file).replace_extension(extension);
      if (fs::exists(answer)) samples.push_back({answer, input, decode_text(read_file(answer))});
    }
    problem.domain.fixed_cases.emplace(problem.domain.fixed_cases.size(), input);
  }
  const std::uint64_t count = problem.domain.fixed_cases.size();
  Generator<Input>& generator = problem.domain.generator;
  generator.draw = [count, draw = generator.draw](std::uint64_t seed, std::uint64_t index) {
    return draw(seed, index - count);
  };
  generator.shrink = nullptr;
  problem.oracle = [samples, oracle = problem.oracle, agree = problem.agree,
                    checked = std::make_shared<std::atomic<bool>>(false)] {
    for (const Sample& sample : *checked ? std::vector<Sample>{} : samples) {
      const Outcome<std::string> outcome = oracle()->run(sample.input);
      if (outcome.status == Verdict::AC && !agree(sample.input, sample.answer, outcome.result)) {
        throw InputError("the reference does not give the answer in " + sample.file.string() +
                         ", but: " + outcome.result.substr(0, 200));
      }
    }
    *checked = true;
    return oracle();
  };
}

}  // namespace

Problem described_problem(const fs::path& file, const judge::JudgeOptions& options) {
  const Manifest manifest(file, options);
  const Settings& settings = manifest.settings;
  Problem problem;
  problem.title = problem.name =
      settings.text("name").value_or(fs::absolute(file).lexically_normal().parent_path().filename());
  problem.limits = {settings.number("time_limit", 0.01, 3600).value_or(2),
                    static_cast<std::size_t>(settings.number("memory_limit", 1, 65536).value_or(256))};

  const auto generator = manifest.helper("generator");
  const judge::Arguments arguments = settings.texts("generator_arguments").value_or(judge::Arguments{});
  if (joined(arguments, " ").find_first_of("\t\n") != std::string::npos || joined(arguments, " ").size() > 2000) {
    settings.reject("generator_arguments", "may hold no tab or newline, and 2,000 characters at most");
  }
  if (settings.text("input")) {
    use_description(settings, file, problem);
    if (generator) mix_in_generator(generator, arguments, problem);
  } else {
    if (!generator) settings.reject("input", "is needed, or else a `generator`");
    use_generator(generator, arguments, problem);
  }
  if (const auto validator = manifest.helper("validator")) use_validator(validator, !problem.can_shrink, problem);

  const std::optional<double> tolerance = problem.package.tolerance = settings.number("tolerance", 0, 1);
  problem.agree = [tolerance](const Input&, const std::string& expected, const std::string& actual) {
    return tolerance ? agree_within(expected, actual, *tolerance) : same_words(expected, actual);
  };
  if (const auto checker = manifest.helper("checker")) use_checker(checker, problem);
  use_reference(manifest, problem);
  if (!manifest.path("samples").empty()) use_samples(manifest.path("samples"), problem);

  problem.cost = [measure = problem.domain.measure](const Input& input) {
    const Measure size = measure(input);
    return size.values + size.letters;
  };
  problem.features = [measure = problem.domain.measure](const Input& input) {
    const Measure size = measure(input);
    return std::uint64_t{1} << std::bit_width(size.values + size.letters) |
           std::uint64_t{1} << (32 + std::bit_width(size.magnitude) / 4);
  };
  problem.pool = 300;
  problem.wrong_programs = manifest.paths("wrong");
  problem.accepted_programs = manifest.paths("accepted");
  problem.package.statement = manifest.statement();
  problem.package.statement_is_tex = settings.text("statement").value_or("").ends_with(".tex");
  problem.package.reference = manifest.path("reference");
  problem.package.validator = manifest.path("validator");
  problem.package.checker = manifest.path("checker");
  problem.fingerprint = sha256(manifest.text + read_file(problem.package.reference));
  return problem;
}

}  // namespace rulefuzz
