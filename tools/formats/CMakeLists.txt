rulefuzz_layer(formats COLD USES rulefuzz::problems HIDES nlohmann_json::nlohmann_json)
