// What version 1 wrote must open in every later release. These texts are never to be updated.
#include "tests/common/harness.hpp"
#include "tools/formats/manifest.hpp"
#include "tools/report/json.hpp"

namespace rulefuzz::test {
namespace {

using StoredFormats = Workspace;

const char* const kReport =
    R"json({"schema":1,"command":"check","problem":"12100","seed":1,"run":"r","shard":{"number":1,"count":1,"splits":"cases"},"interrupted":false,"passed_over":0,"remarks":[],"results":[
{"subject":"a.py","verdict":"WA","cases":2,"diagnosis":"ignores_initial_tiles","description":"d","observations":[{"text":"n 1","format":"n {0}","arguments":["1"]}],"language":"python","message":"","warnings":["w"],"usage":{"cpu_seconds":0.5,"wall_seconds":0.75,"peak_kib":9},"counterexample":{"input":"1\n2\n","expected":"2\n","actual":"0\n","minimality":"proven","runs":3,"confirmed_by":"reference","other_actual":null,"folder":"f","play":[{"label":{"text":"start","format":"start","arguments":[]},"grid":["2"],"marks":[],"faces":[],"remark":null}]}}
]}
)json";

TEST_F(StoredFormats, AReportOpensWhole) {
  EXPECT_EQ(report::to_json(report::report_from_json(kReport, "f")), kReport);
}

TEST_F(StoredFormats, AManifestOpens) {
  write("s/manifest.json", R"({"rulefuzz_manifest":1,"schema":1,"problem":"14499","format":"oj","seed":7,
    "cases":[{"name":"test/1","sha256":"ab","purpose":"p","confirmed_by":"reference","rejects":["f"]}],"files":[["test/1.in","ab"]]})");
  const formats::Manifest manifest = formats::read_manifest(path("s")).value();
  EXPECT_EQ(name_of(manifest.format), "oj");
  EXPECT_THAT(manifest.cases.at(0).notes.rejects.value(), ElementsAre("f"));
  EXPECT_EQ(manifest.files.at("test/1.in"), "ab");
}

TEST_F(StoredFormats, WhatIsNewerOrDamagedIsRefused) {
  for (const std::string& text : Words{replaced(kReport, "\"schema\":1", "\"schema\":2"),
                                       std::string(kReport).substr(0, 200), std::string(100000, '[')}) {
    EXPECT_EQ(rulefuzz({"combine", write("r.json", text)}).code, 2);
  }
}

}  // namespace
}  // namespace rulefuzz::test
