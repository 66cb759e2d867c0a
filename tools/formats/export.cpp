// Lays a suite out in each format.
#include <fmt/core.h>

#include <yaml-cpp/yaml.h>
#include <algorithm>
#include <cmath>

#include "rulefuzz/engine/workers.hpp"
#include "tools/formats/groups.hpp"
#include "tools/formats/kattis.hpp"
#include "tools/formats/kattis_programs.hpp"
#include "tools/formats/suite_folder.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::formats {
namespace {

constexpr const char* kLocalChecker = "check_output.py";

bool is_package(Format format) { return format == Format::kattis || format == Format::domjudge; }
bool is_zipped(Format format) { return format == Format::domjudge || format == Format::qduoj; }

// The smallest cases are bounds, such as an empty output, which show a reader nothing.
std::size_t sample_among(const Suite& suite) {
  constexpr std::size_t kCandidates = 10;
  constexpr std::size_t kFewestWords = 10;
  for (std::size_t index = 0; index < std::min(suite.size, kCandidates); ++index) {
    const TestCase test = suite.case_at(index);
    if (words_of(test.input).size() >= kFewestWords && !trimmed(test.answer).empty()) return index;
  }
  return 0;
}

// Without the extension. A package shows one case as the sample, and runs the rest in string order.
std::string case_name(Format format, std::size_t index, std::size_t count, std::size_t sample,
                      const std::string& folder) {
  if (!is_package(format)) return (format == Format::oj ? "test/" : "") + std::to_string(index + 1);
  if (index == sample && count > 1) return "data/sample/1";
  return fmt::format("data/secret/{}{:0{}}", folder, index + 1, std::max<std::size_t>(3, std::to_string(count).size()));
}

// A Kattis package is named by its folder, which may hold only lower-case letters and digits.
fs::path subfolder_for(const Specification& spec, const ExportOptions& options) {
  const std::string name = fs::weakly_canonical(fs::absolute(options.folder / "x")).parent_path().filename();
  return options.format == Format::kattis && name != short_name(name) ? short_name(spec.name) : "";
}

bool is_bridged_by_dmoj(const ProgramFile& program) {
  return program.convention == Convention::testlib && (program.adapter().is_cpp || program.adapter().name == "python");
}

// The editor and online-judge-tools start a checker on the user's machine, so it must need no build.
bool has_local_checker(const Specification& spec, Format format) {
  return (format == Format::cph || format == Format::oj) && !spec.checker.empty() && spec.interactor.empty() &&
         spec.checker.convention == Convention::testlib && spec.checker.adapter().name == "python";
}

FileSet files_of_local_checker(const Specification& spec) {
  SourceFile source = helper_source_of(spec.checker, "local checker", spec.house);
  source.parts[kLocalChecker] = std::move(source.text);
  return std::move(source.parts);
}

// The programs that it names are written below `root`.
std::string dmoj_init(const Specification& spec, const Manifest& manifest, const fs::path& root) {
  YAML::Node init;
  if (const auto tolerance = spec.tolerance; tolerance && tolerance->absolute > 0 && spec.checker.empty()) {
    init["checker"]["name"] = "floats";
    init["checker"]["args"]["precision"] = static_cast<int>(std::floor(-std::log10(tolerance->absolute) + 1e-9));
  }
  if (!spec.checker.empty() && is_bridged_by_dmoj(spec.checker)) init["checker"]["name"] = "bridged";
  for (const auto& [program, node] : {std::pair(&spec.checker, "checker"), {&spec.interactor, "interactive"}}) {
    if (program->empty() || !is_bridged_by_dmoj(*program)) continue;
    YAML::Node settings = program == &spec.checker ? init[node]["args"] : init[node];
    const SourceFile source = source_of(*program, spec.house);
    const std::string name = node + lower_extension(program->file);
    write_file(root / name, source.text);
    write_files(root, source.parts);
    settings["files"].push_back(name);
    for (const auto& part : source.parts) settings["files"].push_back(part.first);
    settings["lang"] = program->adapter().is_cpp ? "CPP17" : "PY3";
    settings["type"] = "testlib";
  }
  const std::vector<const Group*> groups = exported_groups(spec);
  for (std::size_t place = 0; place < std::max<std::size_t>(1, groups.size()); ++place) {
    YAML::Node batch;
    batch["points"] = groups.empty() ? 100 : groups[place]->points;
    for (const std::size_t needed : needed_by(place, groups)) batch["dependencies"].push_back(needed + 1);
    for (const ListedCase& listed : manifest.cases) {
      if (!groups.empty() && group_of(listed.notes, groups) != place) continue;
      YAML::Node pair;
      pair.SetStyle(YAML::EmitterStyle::Flow);
      pair["in"] = listed.name + ".in";
      pair["out"] = listed.name + ".out";
      batch["batched"].push_back(pair);
    }
    init["test_cases"].push_back(batch);
  }
  return YAML::Dump(init) + "\n";
}

// Writes everything but the manifest below `root`.
void lay_out(const Specification& spec, const Suite& suite, unsigned jobs, const fs::path& root, Manifest& manifest) {
  const Format format = manifest.format;
  manifest.cases.resize(suite.size);
  const std::vector<const Group*> groups = exported_groups(spec);
  std::vector<TestCase> samples = suite.samples;
  // A group may need the case that is shown.
  if (is_package(format) && samples.empty() && !groups.empty()) samples = {suite.case_at(sample_among(suite))};
  const std::size_t sample = is_package(format) && samples.empty() ? sample_among(suite) : suite.size;
  parallel_for(jobs, suite.size, [&](std::size_t index) {
    TestCase test = suite.case_at(index);
    const std::string folder = groups.empty() ? "" : folder_of_group(group_of(test.notes, groups), groups) + "/";
    const std::string name = case_name(format, index, suite.size, sample, folder);
    write_file(root / (name + ".in"), test.input);
    write_file(root / (name + (is_package(format) ? ".ans" : ".out")), test.answer);
    if (is_package(format)) write_file(root / (name + ".desc"), test.notes.purpose + "\n");
    manifest.cases[index] = {name, sha256(test.input), std::move(test.notes)};
  });
  if (is_package(format)) {
    write_files(root, kattis_files(spec, manifest, suite.rejected));
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::string name = fmt::format("data/sample/{:0{}}", i + 1, std::to_string(samples.size()).size());
      write_files(root, {{name + ".in", samples[i].input}, {name + ".ans", samples[i].answer}});
    }
    lay_out_kattis_groups(spec, root);
  }
  if (has_local_checker(spec, format)) write_files(root / "checker", files_of_local_checker(spec));
  if (format == Format::dmoj) write_file(root / "init.yml", dmoj_init(spec, manifest, root));
}

void warn_of_what_is_lost(const Specification& spec, Format format) {
  for (const ProgramFile& validator : spec.validators) {
    if (is_package(format) && is_left_behind(validator, spec))
      log::warning("{} is not in the package, which checks inputs by the description alone", validator.file.string());
  }
  if (spec.compare == Compare::lines && spec.checker.empty() && is_package(format))
    log::warning("this format cannot compare by lines, so its judge will compare by tokens");
  if (spec.scoring && (exported_groups(spec).empty() || !(is_package(format) || format == Format::dmoj)))
    log::warning("this format cannot carry the groups and their points; set them up on the judge");
  if (is_package(format)) return;
  const auto is_left_out = [&](const ProgramFile& program) {
    return !program.empty() && (format != Format::dmoj || !is_bridged_by_dmoj(program));
  };
  if (is_left_out(spec.interactor)) log::warning("this format does not carry the interactor; set it up on the judge");
  if (!has_local_checker(spec, format) && is_left_out(spec.checker))
    log::warning("this format does not carry the checker; set it up on the judge");
  if (has_local_checker(spec, format) && format == Format::oj)
    log::warning("to use the checker, run `oj test --judge-command 'python3 checker/{}'`", kLocalChecker);
  if (spec.ignores_case) log::warning("this format cannot say that letter case is ignored; set that up on the judge");
  if (!spec.tolerance || (format == Format::dmoj && spec.tolerance->absolute > 0)) return;
  const double error = std::max(spec.tolerance->absolute, spec.tolerance->relative);
  log::warning("this format does not carry the tolerance of {}; {}", error,
               format == Format::oj ? fmt::format("run `oj test -e {}`", error) : "give the judge a checker for it");
}

fs::path write_cph(const Specification& spec, const Suite& suite, const fs::path& given) {
  const fs::path source = fs::absolute(given).lexically_normal();
  fs::path file =
      source.parent_path() / ".cph" / ("." + source.filename().string() + "_" + md5(source.string()) + ".prob");
  const fs::path checker =
      has_local_checker(spec, Format::cph) ? file.parent_path() / (md5(source.string()) + "-checker") : "";
  const std::string text =
      cph_file(spec, {.source = source, .checker = checker.empty() ? "" : checker / kLocalChecker}, suite,
               fs::exists(file) ? std::optional(decode_text(read_file(file))) : std::nullopt);
  // A checker that the user has set in the editor stays. It may be this one, read back.
  const bool is_ours = !checker.empty() && contains(text, checker.filename().string());
  if (is_ours && spec.checker.file.filename() != kLocalChecker) write_files(checker, files_of_local_checker(spec));
  replace_file(file, text);
  return file;
}

// Someone else's suite gets the next free numbers, and nothing else in it is touched.
fs::path append_to_foreign(const StoredSuite& stored, const std::vector<TestCase>& cases, const fs::path& folder) {
  const TestFiles& last = stored.tests.back();
  if (stored.folder() != folder)
    throw InputError(folder.string() + " holds a zip that rulefuzz did not write; unpack it first");
  const std::string extension = last.answer && lower_extension(*last.answer) == ".ans" ? ".ans" : ".out";
  std::size_t number = stored.tests.size();
  const auto path = [&](const std::string& ending) {
    return last.input.parent_path() / (std::to_string(number) + ending);
  };
  for (const TestCase& test : cases) {
    for (++number; fs::exists(fs::symlink_status(path(".in"))) || fs::exists(fs::symlink_status(path(extension)));)
      ++number;
    replace_file(path(extension), test.answer);
    replace_file(path(".in"), test.input);
  }
  return last.input.parent_path();
}

}  // namespace

Format format_named(const std::string& name) {
  const auto found = std::ranges::find(kFormats, name);
  if (found == kFormats.end())
    throw InputError("unknown format '" + name + "'; these are known: " + joined(kFormats, ", "));
  return static_cast<Format>(found - kFormats.begin());
}

void check_destination(const Specification& spec, const ExportOptions& options) {
  if (options.format == Format::cph) {
    if (!fs::is_regular_file(options.source))
      throw InputError("the cph format goes beside a source file; name one with --source");
    return;
  }
  if (is_package(options.format) && spec.house.function)
    throw InputError("that judge runs programs, and the solutions of this problem are functions; use the plain format");
  if (is_package(options.format)) check_packageable(spec);
  replaceable_files(options.folder, options.force);
}

fs::path write_suite(const Specification& spec, const Suite& suite, const ExportOptions& options) {
  check_destination(spec, options);
  if (options.is_for_a_judge) warn_of_what_is_lost(spec, options.format);
  if (options.format == Format::cph) return write_cph(spec, suite, options.source);
  const std::vector<std::string> old_files = replaceable_files(options.folder, options.force);
  const SuiteDraft draft(options.folder);
  fs::path made = subfolder_for(spec, options);
  Manifest manifest{spec.name, options.format, suite.seed};
  if (is_zipped(options.format)) {
    const TempFolder contents(draft.path().parent_path());
    lay_out(spec, suite, options.jobs, contents.path(), manifest);
    zip_folder(contents.path(), draft.path() / (made = short_name(spec.name) + ".zip"));
  } else {
    lay_out(spec, suite, options.jobs, draft.path() / made, manifest);
  }

  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(draft.path())) {
    if (entry.is_directory()) continue;
    manifest.files[entry.path().lexically_relative(draft.path())] = sha256(read_file(entry, kMaxUnpackedBytes));
  }
  write_file(draft.path() / kManifestName, to_json(manifest));
  throw_if_interrupted();
  draft.swap_in(old_files);
  return made.empty() ? options.folder : options.folder / made;
}

fs::path append_to_suite(const Specification& spec, const std::vector<TestCase>& cases, std::uint64_t seed,
                         ExportOptions options) {
  std::vector<TestCase> added;
  const auto suite_of = [&](std::size_t kept, std::function<TestCase(std::size_t)> old_case) {
    return Suite{seed, kept + added.size(), [&added, kept, old = std::move(old_case)](std::size_t i) {
                   return i < kept ? old(i) : added[i - kept];
                 }};
  };
  std::optional<StoredSuite> stored;
  if (options.format != Format::cph && fs::exists(options.folder) && !fs::is_empty(options.folder))
    stored.emplace(options.folder);
  std::map<std::string, const TestFiles*> by_hash;
  for (std::size_t i = 0; stored && i < stored->tests.size(); ++i)
    by_hash[sha256(decode_text(read_file(stored->tests[i].input)))] = &stored->tests[i];
  for (const TestCase& test : cases) {
    if (by_hash.emplace(sha256(test.input), nullptr).second) added.push_back(test);
  }
  if (!stored) return write_suite(spec, suite_of(0, nullptr), options);
  if (added.empty()) return options.folder;
  if (!fs::is_directory(options.folder))
    throw InputError(options.folder.string() + " is a zip; give the folder that rulefuzz wrote it to");

  const std::optional<Manifest> manifest = read_manifest(options.folder);
  if (!manifest) return append_to_foreign(*stored, added, options.folder);
  if (manifest->problem != spec.name)
    throw InputError(options.folder.string() + " holds a suite for " + manifest->problem);
  options.format = manifest->format;
  options.force = true;
  Suite whole = suite_of(manifest->cases.size(), [&](std::size_t i) {
    const ListedCase& listed = manifest->cases[i];
    const auto found = by_hash.find(listed.sha256);
    if (found == by_hash.end() || found->second == nullptr || !found->second->answer)
      throw InputError("the suite has lost its case " + listed.name);
    return TestCase{read_file(found->second->input), read_file(*found->second->answer), listed.notes};
  });
  whole.seed = manifest->seed;
  for (const TestFiles& test : stored->tests) {
    const auto is_it = [&](const ListedCase& listed) { return test.name.ends_with(listed.name + ".in"); };
    if (contains(test.name, "data/sample/") && test.answer && std::ranges::none_of(manifest->cases, is_it))
      whole.samples.push_back({read_file(test.input), read_file(*test.answer)});
  }
  whole.rejected = rejected_solutions(spec, stored->folder());
  return write_suite(spec, whole, options);
}

}  // namespace rulefuzz::formats
