rulefuzz_layer(spec COLD FOLDERS packages packages/kattis statement USES rulefuzz::judge
  HIDES nlohmann_json::nlohmann_json ${RULEFUZZ_LIBRARY_yaml-cpp} ${RULEFUZZ_LIBRARY_pugixml} ${RULEFUZZ_LIBRARY_cmark}
    ${RULEFUZZ_LIBRARY_gumbo})
