// The two JSON files among the formats.
#include "tools/formats/manifest.hpp"

#include "tools/support/errors.hpp"
#include "tools/support/json.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

template <>
struct JsonMap<formats::Format> {
  static Json write(formats::Format format) { return name_of(format); }
  static formats::Format read(const Json& json) { return formats::format_named(json.get<std::string>()); }
};

template <>
struct JsonMap<formats::ListedCase> {
  static void fields(auto& io, formats::ListedCase& listed) {
    io.needed("name", listed.name);
    io.needed("sha256", listed.sha256);
    io("purpose", listed.notes.purpose);
    io("confirmed_by", listed.notes.confirmed_by);
    io("rejects", listed.notes.rejects);
    io.when(!listed.notes.group.empty(), "group", listed.notes.group);
  }
};

template <>
struct JsonMap<formats::Manifest> {
  template <class Io>
  static void fields(Io& io, formats::Manifest& manifest) {
    io.needed("problem", manifest.problem);
    io.needed("format", manifest.format);
    io.needed("seed", manifest.seed);
    if constexpr (Io::kReads) io.needed("cases", manifest.cases);  // They are written one at a time.
  }
};

}  // namespace rulefuzz

namespace rulefuzz::formats {
namespace {

constexpr int kManifestVersion = 1;

}  // namespace

std::string to_json(const Manifest& manifest) {
  // A line for each case and file, which also keeps a large manifest from standing in memory as a tree.
  const auto one_line = [](const Json& value) { return std::string(trimmed(json_text(value, -1))); };
  Json head{{"rulefuzz_manifest", kManifestVersion}, {"schema", kManifestVersion}};
  head.update(JsonWriter().write(manifest));
  std::string text = one_line(head);
  text.back() = ',';
  std::vector<std::string> lines;
  for (const ListedCase& listed : manifest.cases) lines.push_back(one_line(JsonWriter().write(listed)));
  text += "\n\"cases\":[\n" + joined(lines, ",\n") + "\n],\n\"files\":[\n";
  lines.clear();
  for (const auto& [name, hash] : manifest.files) lines.push_back(one_line({name, hash}));
  return text + joined(lines, ",\n") + "\n]}\n";
}

std::optional<Manifest> read_manifest(const fs::path& folder) {
  const fs::path file = folder / kManifestName;
  if (!fs::is_regular_file(file)) return std::nullopt;
  try {
    const Json json = parse_json(decode_text(read_file(file, 4 * kMaxInputBytes)));
    if (json.at("rulefuzz_manifest").get<int>() > kManifestVersion)
      throw InputError(file.string() + " was written by a newer rulefuzz");
    Manifest manifest;
    JsonReader().read(json, manifest);
    for (const Json& listed : json.at("files")) {
      const std::string name = listed.at(0).get<std::string>();
      if (name.empty() || name[0] == '/' || contains("/" + name + "/", "/../"))
        throw InputError(file.string() + " lists a file outside its folder: " + name);
      manifest.files[name] = listed.at(1).get<std::string>();
    }
    return manifest;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::string cph_file(const Specification& spec, const EditorsPaths& paths, const Suite& suite,
                     const std::optional<std::string>& existing) {
  const fs::path& source = paths.source;
  try {
    Json json = existing ? parse_json(*existing)
                         : Json{{"name", spec.title},
                                {"group", "rulefuzz"},
                                {"url", source.string()},
                                {"interactive", false},
                                {"timeLimit", static_cast<int>(spec.limits.seconds * 1000)},
                                {"memoryLimit", spec.limits.memory_mib},
                                {"tests", Json::array()},
                                {"srcPath", source.string()},
                                {"local", true}};
    if (!paths.checker.empty() && trimmed(json.value("customCheckerPath", "")).empty())
      json["customCheckerPath"] = paths.checker.string();
    std::int64_t last_id = 0;
    std::set<std::string> inputs;
    for (const Json& test : json.at("tests")) {
      last_id = std::max(last_id, test.value("id", std::int64_t{0}));
      inputs.emplace(trimmed(test.value("input", "")));
    }
    for (std::size_t i = 0; i < suite.size; ++i) {
      const TestCase test = suite.case_at(i);
      if (inputs.emplace(trimmed(test.input)).second)
        json["tests"].push_back({{"id", ++last_id}, {"input", test.input}, {"output", test.answer}});
    }
    return json_text(json, -1);
  } catch (const Json::exception& error) {
    throw InputError("the editor's test file for " + source.string() +
                     " is damaged, and was left as it is: " + error.what());
  }
}

}  // namespace rulefuzz::formats
