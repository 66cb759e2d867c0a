rulefuzz_layer(spec COLD FOLDERS packages packages/kattis USES rulefuzz::judge
  HIDES nlohmann_json::nlohmann_json ${RULEFUZZ_LIBRARY_yaml-cpp} ${RULEFUZZ_LIBRARY_pugixml})
