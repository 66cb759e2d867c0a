rulefuzz_layer(report COLD USES rulefuzz::support HIDES nlohmann_json::nlohmann_json)
